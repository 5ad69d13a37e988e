//! Each kind of mark, from its text to its nodes.

use std::fs;

use super::tree::Kind;
use super::*;

/// The nodes in short, as `kind(children)`.
fn outline(nodes: &[Node]) -> String {
    let one = |node: &Node| match &node.kind {
        Kind::Text { text } => text.clone(),
        Kind::Link { address: Some(address) } => format!("link({} @ {address})", outline(&node.children)),
        Kind::Footnote { number, .. } => format!("note{number}({})", outline(&node.children)),
        kind => {
            let name = serde_json::to_value(kind).unwrap()["kind"].as_str().unwrap().replace("paragraph", "p");
            format!("{name}({})", outline(&node.children))
        }
    };
    nodes.iter().map(one).collect()
}

#[track_caller]
fn assert_outlines(cases: &[(&str, &str)]) {
    let read = |text| parse(Path::new("a.md"), text).map_or_else(|error| error.to_string(), |it| outline(&it.blocks));
    let wrong = cases.iter().map(|&(text, expected)| (text, expected, read(text))).filter(|case| case.1 != case.2);
    let wrong = Vec::from_iter(wrong.map(|case| format!("{case:?}")));
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[test]
fn nothing_private_is_left() {
    assert_outlines(&[
        ("a %% x %% b %%x%%c", "p(a b c)"),
        ("a %% x\n\n# x\n\n- x %% b", "p(a b)"),
        ("a\n%% x %%\nb", "p(a b)"),
        ("a\n\n%%\nx\n\n```\nx\n```\n%%\n\nb", "p(a)p(b)"),
        ("a\n\n%% x\n\nx", "p(a)"),
        ("a %% it`s x %% b `c` %% x %%", "p(a b c)"),
        ("%%\n```\n%%\na %% x %%", "p(a)"),
        ("a <!-- x\n\nx %% --> b %% <!-- %% c", "p(a b c)"),
        ("<!-- x --> *a*\n\n<!-- x", "p(emphasis(a))"),
        ("- a\n- %% x %%\n- b", "list(item(a)item(b))"),
        ("1. a\n\n<!-- -->\n\n1. b", "list(item(a))list(item(b))"),
        ("<div>a %% x %% <span hidden>x</span>b</div>", "p(p(a b))"),
        ("`%% a %%` \\%% b\n\n```\n%% c <!--\n```", "p(%% a %% %% b)p(%% c <!--)"),
        ("\n---\n\ntags: x\n\nb: '%%'\n---\na", "p(a)"),
        ("---\n---\na", "p(a)"),
        ("+++\nx = 1\n+++\na", "p(a)"),
        ("---\n\na\n\n---", "rule()p(a)rule()"),
        ("a[x]{.comment-start id=\"0\" author=\"X\"} b[]{.comment-end id=\"0\"}", "p(a b)"),
        ("a\n\n[^unused]: x", "p(a)"),
    ]);
}

#[test]
fn ordinary_prose_stays_as_typed() {
    for text in [
        "It costs $5, or $6 with a_pen, or $5-$6, or 5$ and 6$, or $2+$3.",
        "3 < 4 > 2, a <= b, a == b == c, and 2 ** 3 ** 4",
        "a ^ b, 2^3 + 2^4, 2^3+2^4, a | b, ~5 or ~10, 5~10, snake_case_name",
        "[sic] {1, 2} {x=1} grid[1][2] #1 100% R&D",
        "https://example.org/~ann/a_b?c=d",
    ] {
        assert_outlines(&[(text, &format!("p({text})"))]);
    }
    assert_outlines(&[
        ("a\n:) b", "p(a :) b)"),
        ("# Set {1, 2}", "heading(Set {1, 2})"),
        (r"3\^a\^ \=\=b==", "p(3^a^ ==b==)"),
    ]);
}

#[test]
fn marks_become_nodes() {
    assert_outlines(&[
        ("# A {#a .b}\n\n### \n\n&nbsp;\n\nb {#c}", "heading(A)p(b)"),
        ("~~a~~ ==b **c**== ==d== ==e==", "p(strikethrough(a) highlight(b strong(c)) highlight(d) highlight(e))"),
        ("3^rd^ H~2~O <sup>a</sup> ^b c^", "p(3superscript(rd) Hsubscript(2)O superscript(a) superscript(b c))"),
        ("**a: **b", "p(strong(a: )b)"),
        ("[[a\nb]{.underline}](x.org) [[c]{.mark}]{lang=de}", "p(link(underline(a b) @ x.org) highlight(c))"),
        ("::: {custom-style=\"A\"}\na\n:::", "p(a)"),
        ("a.  b\nc.  d", "p(a.  bbreak()c.  d)"),
        ("a\n\n:   b", "p(term(a)definition(p(b)))"),
        ("- [ ] a\n- [x] b", "list(item(checkbox()a)item(checkbox()b))"),
        ("a[^x] b^[c] d[^X]\n\n[^x]: e", "p(anote1(p(e)) bnote2(c) dnote1())"),
        ("[[A|b]] [[C#D]] [[E#^f00]] ^a1b2c3", "p(span(b) C, D E)"),
        ("> [!tip]- A\n> b", "callout(p(callout-title(A))p(b))"),
        ("<aside>\n💡 **a**\n\nb\n</aside>\nc", "callout(p(strong(a))p(b))p(c)"),
        ("| | |\n|-|-|\n| a<br>b | [[c\\|d]] |", "table(row(cell(abreak()b)cell(span(d))))"),
        ("<table>\n<tr><th>a &amp;\n b<td><p>c\n<tr><td>d</table>", "table(row(cell(a & b)cell(p(c)))row(cell(d)))"),
        ("a\n\n```{=html}\n<!-- x -->\n```\nb`<!-- -->`{=html}c", "p(a)p(bc)"),
    ]);
}

#[test]
fn a_link_keeps_an_address_that_its_words_do_not_give() {
    assert_outlines(&[
        ("[shop](https://x.org/shop)", "p(link(shop @ https://x.org/shop))"),
        ("[me](mailto:a@x.org) <a href='x.org'>us</a>", "p(link(me @ a@x.org) link(us @ x.org))"),
        ("[x.org](https://www.x.org/) <a@x.org>", "p(link(x.org) link(a@x.org))"),
        ("[a](#top) [b](Other%20note.md) [c](Other note.md)", "p(link(a) link(b) link(c))"),
    ]);
}

#[test]
fn what_cannot_be_set_is_named_by_the_line_that_it_was_typed_on() {
    for (text, cause) in [
        ("a %% b", "`%%` starts a comment that never ends"),
        ("<iframe src='a'></iframe>", "the HTML `<iframe>` cannot be set"),
        ("a $x^2$ b", "a formula"),
        ("$$\n\\frac12\n$$", "a formula"),
        ("+---+---+\n| a | b |\n+---+---+", "drawn with dashes"),
        ("| a | b |\n|---|\n| c | d |", "not a whole table"),
        ("<table><tr><td colspan=2>a</table>", "merged cells"),
        ("<table><tr><td>**a**</table>", "within a block of HTML"),
        ("a[^1]", "a footnote has no text"),
        ("![][image1]", "a picture names no file"),
        ("![[Other note]]", "`Other note` is not a picture"),
        ("![](data:image/png;base64,A)", "the picture's data is damaged"),
    ] {
        let text = format!("---\na: b\n---\n%% a\nb %%\n\n> [!tip]\n> ==a\n> b==\n\n{text}");
        let error = parse(Path::new("a.md"), &text).unwrap_err().to_string();
        assert!(error.starts_with("a.md, line 11: ") && error.contains(cause), "{error}");
    }
    assert!(parse(Path::new("a.md"), "100%% sure\n\n%%\nprivate\n%%").is_err());
    let error = parse(Path::new("a.md"), "| a |\n|---|\n| b | c |").unwrap_err().to_string();
    assert!(error.starts_with("a.md, line 3: this row has more cells"), "{error}");
}

#[test]
fn a_picture_is_found_anywhere_in_its_vault_and_takes_its_size() {
    let vault = tempfile::tempdir().unwrap();
    for name in [".obsidian/app.json", ".trash/a (1).png", "art/a (1).png", "art/b.png", "old/b.png", "notes/a.md"] {
        let path = vault.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, "").unwrap();
    }
    let read = |text| parse(&vault.path().join("notes/a.md"), text);
    for text in [
        "![[a (1).png|96]]",
        "![a|96](a (1).png)",
        "![](art/a%20(1).png){#a width=\"1in\"}",
        "<img src='a (1).png' style='width: 72pt'>",
    ] {
        let tree = read(text).unwrap();
        assert!(tree.pictures[0].file().unwrap().ends_with("art/a (1).png"), "{text}");
        let picture = tree.blocks[0].children.first().unwrap_or(&tree.blocks[0]);
        assert_eq!(serde_json::to_value(picture).unwrap()["width"], 72.0, "{text}");
    }
    assert!(read("![[b.png]]").unwrap_err().to_string().contains("write its folder before its name"));
}
