//! Dialogue trees.

use super::{
    Importer,
    shapes::{JsonNode, JsonTree, problem_at},
};
use rushlight_content::{Document, Kind, Text, did_you_mean, template};

impl Importer<'_> {
    pub(super) fn tree(&mut self, tree: &JsonTree, text: &Text) {
        self.drop_fields(Kind::Dialogue, &tree.extra);
        let mut links = vec![("rootNode", &tree.root_node)];
        for node in tree.nodes.values() {
            self.drop_fields(Kind::Node, &node.extra);
            for choice in node.choices.iter().flatten() {
                self.drop_fields(Kind::Node, &choice.extra);
                links.extend(choice.next_node.iter().map(|next| ("nextNode", next)));
            }
        }
        let broken = links.into_iter().filter(|(_, node)| !tree.nodes.contains_key(*node));
        // Locating a broken link takes a search of the file, so only the first few are reported.
        for (field, node) in broken.take(10) {
            let message =
                format!("the {field} `{node}` is not a node of the dialogue `{}`", tree.id);
            self.problems.push(
                problem_at(text, &[&tree.id, node], message)
                    .with_help(did_you_mean(node, tree.nodes.keys())),
            );
        }
        if self.claim(Kind::Dialogue, &tree.id, text) {
            let title =
                tree.title.iter().map(|title| format!("    title: {},\n", Document::quote(title)));
            let start =
                format!("    start: {},\n    nodes: {{\n", Document::quote(&tree.root_node));
            let nodes = tree.nodes.iter().map(|(id, node)| node_as_ron(id, node));
            let fields: String =
                title.chain([start]).chain(nodes).chain(["    },\n".to_owned()]).collect();
            self.put_file(Kind::Dialogue, &tree.id, ("dialogue", "Dialogue"), &fields);
        }
    }
}

fn node_as_ron(id: &str, node: &JsonNode) -> String {
    let words = |text: &str| Document::quote(&template::escape(text));
    let mut lines = Vec::from_iter(
        node.speaker.iter().map(|speaker| format!("speaker: {},", Document::quote(speaker))),
    );
    lines.push(format!("text: {},", words(&node.text)));
    if let Some(choices) = node.choices.as_ref().filter(|choices| !choices.is_empty()) {
        lines.push("replies: [".to_owned());
        for choice in choices {
            let next =
                choice.next_node.as_ref().map(|next| format!(", next: {}", Document::quote(next)));
            lines.push(format!("    (text: {}{}),", words(&choice.text), next.unwrap_or_default()));
        }
        lines.push("],".to_owned());
    }
    let body: String = lines.iter().map(|line| format!("            {line}\n")).collect();
    format!("        {}: (\n{body}        ),\n", Document::quote(id))
}
