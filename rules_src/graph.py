"""The rule graph: rules, keywords and rulings, with typed edges."""

from __future__ import annotations

import io
from collections.abc import Iterable
from enum import StrEnum

import networkx as nx

from rules_src.model import Keyword, LinkKind, RulingNode
from rules_src.volume import Volume

__all__ = ["Edge", "RulingNode", "as_graphml", "as_json", "build_graph", "keyword_node"]


class Edge(StrEnum):
    CONTAINS = "contains"
    REFERS_TO = "refers-to"
    DEFINES = "defines"
    MENTIONS = "mentions"
    CITED_BY = "cited-by"


def build_graph(volume: Volume, rulings: Iterable[RulingNode] = ()) -> nx.MultiDiGraph[str]:
    """A rule's node is its id; the others are `keyword:<rule>:<name>`, `ruling:<id>` and `external:<label>`.

    Every node has a `kind` and a `title`. An edge's key and its `kind` are both an `Edge` value.
    """
    graph: nx.MultiDiGraph[str] = nx.MultiDiGraph(game=volume.game, book=volume.book, edition=volume.edition)

    def connect(source: str, target: str, edge: Edge, **details: str) -> None:
        graph.add_edge(source, target, key=edge.value, kind=edge.value, **details)

    for entry in volume.entries.values():
        source = "official" if entry.official else "summary"
        graph.add_node(entry.id, kind="rule", title=entry.title, text=entry.rule.text, source=source)
    defined: dict[str, dict[str, str]] = {}
    for keyword in volume.keywords:
        graph.add_node(keyword_node(keyword), kind="keyword", title=keyword.name, group=keyword.group)
        connect(keyword.rule, keyword_node(keyword), Edge.DEFINES)
        defined.setdefault(keyword.rule, {})[keyword.name] = keyword_node(keyword)

    for entry in volume.entries.values():
        if entry.parent is not None:
            connect(entry.parent, entry.id, Edge.CONTAINS)
        for link in entry.links:
            if link.kind is LinkKind.KEYWORD:
                if names := defined.get(link.target or ""):
                    connect(entry.id, names.get(link.written) or next(iter(names.values())), Edge.MENTIONS)
            elif link.target:
                details = {"written": link.written, "note": link.note} if link.note else {}
                connect(entry.id, link.target, Edge.REFERS_TO, **details)
            else:
                outside = f"{link.kind.value}:{link.written}"
                graph.add_node(outside, kind=link.kind.value, title=link.written)
                connect(entry.id, outside, Edge.REFERS_TO, note=link.note)

    for ruling in rulings:
        graph.add_node(f"ruling:{ruling.id}", kind="ruling", title=ruling.question)
        for rule in ruling.rules:
            if rule in volume.entries:
                connect(rule, f"ruling:{ruling.id}", Edge.CITED_BY)
    return graph


def keyword_node(keyword: Keyword) -> str:
    return f"keyword:{keyword.rule}:{keyword.name}"


def as_json(graph: nx.MultiDiGraph[str]) -> dict[str, object]:
    """The node-link form, which `networkx.node_link_graph(..., edges="edges")` reads back."""
    return {
        "directed": True,
        "multigraph": True,
        "graph": dict(graph.graph),
        "nodes": [{"id": node, **details} for node, details in graph.nodes(data=True)],
        "edges": [
            {"source": source, "target": target, "key": key, **details}
            for source, target, key, details in graph.edges(keys=True, data=True)
        ],
    }


def as_graphml(graph: nx.MultiDiGraph[str]) -> str:
    # GraphML takes an edge's key for its id, and ids must be unique in the file.
    numbered: nx.MultiDiGraph[str] = nx.MultiDiGraph(**graph.graph)
    numbered.add_nodes_from(graph.nodes(data=True))
    for number, (source, target, details) in enumerate(graph.edges(data=True)):
        numbered.add_edge(source, target, key=f"e{number}", **details)
    file = io.BytesIO()
    nx.write_graphml_xml(numbered, file, encoding="us-ascii", named_key_ids=True)
    return file.getvalue().decode("ascii")
