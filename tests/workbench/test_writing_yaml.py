import yaml
from hypothesis import example, given, settings
from hypothesis import strategies as st

from flagbridge.source import tree
from flagbridge.source.writing import comment, inline

TEXT = st.text(st.sampled_from(" #:,-?[]{}'\"&*!|>%@`~=<\\\n\t\x85\u2028\ufeffa1é長🚀"), max_size=8)


@settings(derandomize=True, max_examples=200, deadline=None, database=None)
@given(TEXT)
@example("<<")
@example("null")
def test_text_reads_back_unchanged_as_a_key_a_value_and_in_brackets(text):
    written = f"{inline(text)}: {inline(text)}\nlist: {inline([text])}\n{comment(text)}\n"
    assert written.count("\n") == 3
    (key, value), (_, items) = tree.parse(written.encode(), "a.yaml").pairs
    assert [key.text, value.text, *(node.text for node in items.nodes)] == [text] * 3
    assert yaml.safe_load(written) == {text: text, "list": [text]}
