"""A campaign's own templates must come out just as Jinja's manual says, whatever is done for speed."""

import jinja2
import pytest
from markupsafe import Markup

from flagbridge.publish.theme.environment import Environment


class Emblem:
    def __html__(self):
        return "<svg/>"


VALUES = {"text": "<Tan & Mei's>", "html": Markup("<b>"), "emblem": Emblem(), "tree": [[["<a>"], "b"], "c"]}
PARTS = {
    "base": "<p>{% block body %}{{ text }}{% endblock %}</p>",
    "macros": "{% macro boxed(words='<none>') %}<div>{{ words }}{{ caller() if caller }}</div>{% endmacro %}",
}
BOXED = "{% from 'macros' import boxed %}"


@pytest.mark.parametrize(
    "template",
    [
        "{{ text }} {{ html }} {{ emblem }} {{ -1 }} {{ tree|length }} {{ text == html }} {{ tree }}",
        "{{ text.upper() }} {{ html.join([text, html]) }} {{ text ~ html }} {{ text|safe }} {{ html|e }}",
        BOXED + "{{ boxed() }}{{ boxed(words=html) }}{{ boxed(*[text]) }}{{ boxed(boxed(text)) }}",
        BOXED + "{% call boxed(text) %}<i>{{ text }}</i>{% endcall %}",
        BOXED + "{% autoescape false %}{{ text }}{{ boxed(text)|e }}{% endautoescape %}",
        BOXED + "{% autoescape text == html %}{{ text }}{{ boxed(text)|e }}{% endautoescape %}",
        BOXED + "{% autoescape false %}{% call boxed() %}<i>{{ text }}</i>{% endcall %}{% endautoescape %}",
        "{% extends 'base' %}{% block body %}<i>{{ super() }}</i>{% endblock %}",
        "{% block once %}<i>{{ text }}</i>{% endblock %}{{ self.once() }}",
        "{% for each in tree recursive %}<li>{{ each if each is string else loop(each) }}{% endfor %}",
        "{% set gap = joiner('<') %}{% for n in range(3) %}{{ gap() }}{{ loop.cycle(text, n) }}{% endfor %}",
        "{% set kept %}<i>{{ text }}</i>{% endset %}{{ kept }}{% filter upper %}{{ text }}{% endfilter %}",
    ],
)
def test_a_template_gives_what_plain_jinja_gives(template):
    ours, plain = (
        kind(loader=jinja2.DictLoader(PARTS), autoescape=True).from_string(template).render(VALUES)
        for kind in (Environment, jinja2.Environment)
    )
    assert ours == plain
