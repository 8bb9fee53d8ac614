import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ricecompress.data.classes import ClassMatch, match_classes, parse_class_map
from ricecompress.errors import InputError


@pytest.mark.parametrize(
    ("dataset", "model", "text", "expected"),
    [
        ([], [], "", ClassMatch((), (), ())),
        (["Brown Spot", "BLAST"], ["blast", "brown_spot"], "", ClassMatch((1, 0), (), ())),
        (
            ["Leaf_Blast", "hispa"],
            ["x", "blast"],
            " leaf blast = Blast, ",
            ClassMatch((1, None), ("hispa",), ("x",)),
        ),
        (["neck", "blast"], ["blast"], "neck=blast", ClassMatch((0, 0), (), ())),
        (["a", "b"], ["a", "b"], "a=b,b=a", ClassMatch((1, 0), (), ())),
        (["稻瘟病", "褐斑病"], ["褐斑病", "稻瘟病"], "", ClassMatch((1, 0), (), ())),
        (["a_b", "ab"], ["ab", "a_b"], "", ClassMatch((1, 0), (), ())),
    ],
)
def test_matches(dataset, model, text, expected):
    assert match_classes(dataset, model, parse_class_map(text)) == expected


@pytest.mark.parametrize(
    ("dataset", "model", "text", "message"),
    [
        (["a"], ["b"], "a", "dataset_name=model_name"),
        (["a"], ["b", "c"], "a=b,a=c", "both 'b' and 'c'"),
        (["a"], ["b", "c"], "a=b,A=c", "two classes"),
        (["a"], ["b"], "b=a", "dataset has no class 'b'"),
        (["a"], ["b"], "a=c", "model has no class 'c'"),
        (["A B"], ["a_b", "ab"], "", "matches several"),
        (["a_b", "AB"], ["ab"], "", "both match"),
    ],
)
def test_refuses(dataset, model, text, message):
    with pytest.raises(InputError, match=message):
        match_classes(dataset, model, parse_class_map(text))


@settings(derandomize=True, deadline=None, max_examples=25)
@given(st.permutations(["brown spot", "leaf blast", "hispa", "leaf scald"]), st.sampled_from(["_", "-", ""]))
def test_order_and_spelling_never_swap_a_class(names, separator):
    model = sorted(names)
    match = match_classes([name.title().replace(" ", separator) for name in names], model, {})
    assert [model[index] for index in match.to_model] == names
