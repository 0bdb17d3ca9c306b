//! Finds the credits that an SVG file states.

use resvg::usvg::roxmltree::Node;

use super::xml;

/// The authors and the licence in its metadata, and any comment that states a copyright.
pub(in crate::theme) fn credits_in(svg: &str) -> Vec<String> {
    let Ok(document) = xml::parse(svg) else { return Vec::new() };
    let mut credits = Vec::new();
    for node in document.descendants() {
        let credit = match node.tag_name().name() {
            "creator" | "contributor" | "publisher" | "rights" | "license" => words_of(node),
            _ => {
                let comment = node.text().filter(|_| node.is_comment()).unwrap_or_default();
                let lower = comment.to_lowercase();
                let is_credit = ["copyright", "©", "licen", "author", "public domain"]
                    .iter()
                    .any(|word| lower.contains(word));
                if is_credit { comment.trim().to_owned() } else { continue }
            }
        };
        if !credit.is_empty() && !credits.contains(&credit) {
            credits.push(credit);
        }
        if credits.len() == 20 {
            break;
        }
    }
    credits
}

fn words_of(node: Node) -> String {
    let link = node.attributes().find(|link| link.name() == "resource").map(|link| link.value());
    let texts = node.descendants().take(50).filter(Node::is_text).filter_map(|text| text.text());
    let words: Vec<_> = texts.chain(link).flat_map(str::split_whitespace).take(100).collect();
    words.join(" ")
}
