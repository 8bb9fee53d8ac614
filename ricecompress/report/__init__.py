"""Tables, plots and the HTML page, from manifests."""
