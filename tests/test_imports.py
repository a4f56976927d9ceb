"""No module imports itself by way of others, even inside a function or only for its types."""

import grimp
import networkx as nx


def test_imports_run_in_no_circle():
    modules = grimp.build_graph("flagbridge", cache_dir=None)
    imports = nx.DiGraph({each: modules.find_modules_directly_imported_by(each) for each in modules.modules})
    assert len(imports) > 100
    assert [sorted(circle) for circle in nx.strongly_connected_components(imports) if len(circle) > 1] == []
