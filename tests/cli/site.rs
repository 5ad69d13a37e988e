//! `site` and `play`. The player itself is tested in `tests/player`.

use crate::support::Folder;

#[test]
fn the_site_has_every_file_that_its_page_names() {
    let folder = Folder::new();
    folder.run("site -o www").succeeds();
    let page = folder.text("www/index.html");
    let scripts: Vec<_> = page.split("src=\"").skip(1).filter_map(|rest| rest.split('"').next()).collect();
    assert!(scripts.len() > 5 && scripts.iter().all(|script| folder.path(&format!("www/{script}")).is_file()));

    folder.write("www/index.html", "my home page").run("site -o www").succeeds().says("index.1.html");
    assert_eq!(folder.text("www/index.1.html"), "my home page");
}

#[cfg(target_os = "linux")]
#[test]
fn play_hands_the_browser_a_page_that_leads_to_the_id() {
    use std::os::unix::fs::PermissionsExt;

    let folder = Folder::new();
    folder.write("bin/xdg-open", "#!/bin/sh\necho \"$1\" > opened");
    std::fs::set_permissions(folder.path("bin/xdg-open"), PermissionsExt::from_mode(0o755)).unwrap();
    let play = |id: &str| {
        let mut command = folder.command(&format!("play {id}"));
        crate::support::finish(command.env("PATH", folder.path("bin")).env("XDG_DATA_HOME", folder.path("data")), "")
    };
    play("classic-expert-0").exits(2).says("not offered");
    play("killer-gentle-1").exits(2).says("cannot open killer puzzles");
    play("Kazaguruma-easy-03").succeeds();
    assert!(folder.text(folder.text("opened").trim()).contains("url=index.html#windmill-gentle-3"));
    assert!(folder.path("data/gridpress/player/index.html").is_file());
}
