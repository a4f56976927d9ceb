"""Jinja, set up for thousands of pages. Its own way with calls and output is a fifth of their cost."""

from collections.abc import MutableMapping
from typing import Any

import jinja2
from jinja2 import nodes
from jinja2.compiler import CodeGenerator, Frame
from jinja2.runtime import Macro

from flagbridge.publish.theme import escaping


def macro(*definition: Any) -> Macro:
    """A macro that gives HTML when it is called directly, even if it was written where escaping is off."""
    return Macro(*definition[:-1], default_autoescape=True)  # type: ignore[misc]


class _Compiler(CodeGenerator):
    def visit_Template(self, node: nodes.Template, frame: Frame | None = None) -> None:
        super().visit_Template(node, frame)
        self.writeline(f"from {escaping.__name__} import as_html as escape")
        self.writeline(f"from {__name__} import macro as Macro")

    def visit_Call(self, node: nodes.Call, frame: Frame, forward_caller: bool = False) -> None:
        """Makes a plain call directly. Jinja would first ask if it wants the context, and none does."""
        is_plain = not (node.kwargs or node.dyn_args or node.dyn_kwargs or forward_caller)
        # A macro must be told when escaping has been turned off.
        if not is_plain or not frame.eval_ctx.autoescape or frame.eval_ctx.volatile:
            super().visit_Call(node, frame, forward_caller=forward_caller)
            return
        self.visit(node.node, frame)
        self.write("(")
        for argument in node.args:
            self.visit(argument, frame)
            self.write(", ")
        self.write(")")


class Environment(jinja2.Environment):
    code_generator_class = _Compiler

    def make_globals(self, d: MutableMapping[str, Any] | None) -> MutableMapping[str, Any]:
        """Copies the globals, since walking Jinja's own ChainMap at each render and import is slow."""
        return {**self.globals, **(d or {})}
