//! `site` and `play`. The player itself is tested in `tests/player`.

use crate::support::{Folder, pixels, vector};

/// The scripts, stylesheets and icon that a site's page loads.
fn named_files(folder: &Folder, site: &str) -> Vec<String> {
    let page = folder.text(&format!("{site}/index.html"));
    let tags = page.split('<').filter(|tag| tag.starts_with("script") || tag.starts_with("link"));
    let paths = tags.filter_map(|tag| tag.split_once("src=\"").or(tag.split_once("href=\""))?.1.split('"').next());
    paths.map(str::to_owned).collect()
}

#[test]
fn the_site_has_every_file_that_its_page_names() {
    let folder = Folder::new();
    folder.run("site -o www").succeeds();
    let names = named_files(&folder, "www");
    assert!([".js", ".css", ".svg"].iter().all(|kind| names.iter().any(|name| name.ends_with(kind))), "{names:?}");
    let bytes: usize = names.iter().map(|name| folder.bytes(&format!("www/{name}")).len()).sum();
    assert!(bytes + folder.bytes("www/index.html").len() < 1_500_000);

    folder.write("www/index.html", "my home page").run("site -o www").succeeds().says("index.1.html");
    assert_eq!(folder.text("www/index.1.html"), "my home page");
}

/// What the QR codes on the rendered page of each puzzle say.
fn scanned_links(folder: &Folder) -> Vec<Vec<String>> {
    let scan = |page: String| {
        let (width, height, rgba) = pixels(&folder.bytes(&format!("pages/page-{page:0>3}.png")));
        // A preview gives a dense code three pixels a module, which is too few for this reader.
        let doubled = |x: usize, y: usize| rgba[4 * (y / 2 * width + x / 2)];
        let mut image = rqrr::PreparedImage::prepare_from_greyscale(2 * width, 2 * height, doubled);
        image.detect_grids().iter().filter_map(|code| Some(code.decode().ok()?.1)).collect()
    };
    folder.column("book.csv", "page").into_iter().map(scan).collect()
}

#[test]
fn a_qr_code_carries_the_books_language_and_symbols_and_an_outside_puzzles_code_if_that_fits() {
    let ((classic, _), (samurai, _)) = (vector("classic-gentle-7"), vector("samurai-gentle-7"));
    let folder = Folder::new();
    folder.write("own.txt", classic).write("large.txt", samurai).write(
        "book.toml",
        "play_url = 'https://example.org/play/'\nlanguage = 'de'\nsymbols = 'letters'\ntrim = 'a4'\nper_page = 1\n\
         [[section]]\nvariant = '6x6'\nlevel = 'gentle'\nseeds = '1..1'\n\
         [[section]]\npuzzles = 'own.txt'\n[[section]]\npuzzles = 'large.txt'",
    );
    folder.run("book book.toml --no-lessons --preview pages").succeeds().says("links are too long: 3");
    let link = |puzzle| vec![format!("https://example.org/play/?lang=de&symbols=letters#{puzzle}")];
    assert_eq!(scanned_links(&folder), [link("6x6-gentle-1"), link(classic), vec![]]);
}

#[cfg(target_os = "linux")]
mod play {
    use std::fs;
    use std::os::unix::fs::PermissionsExt;

    use crate::support::{Folder, Outcome, finish, vector};

    /// Runs `play` for a user whose home is the folder, and whose browser only notes what it was given.
    fn play(folder: &Folder, words: &str) -> Outcome {
        folder.write("bin/xdg-open", "#!/bin/sh\necho \"$1\" > opened");
        fs::set_permissions(folder.path("bin/xdg-open"), PermissionsExt::from_mode(0o755)).unwrap();
        let mut command = folder.command(&format!("play {words}"));
        finish(command.env("PATH", folder.path("bin")).env("HOME", folder.path("")).env_remove("XDG_DATA_HOME"), "")
    }

    #[test]
    fn hands_the_browser_a_page_that_leads_to_the_puzzle() {
        let folder = Folder::new();
        let (code, _) = vector("sandwich-tough-7");
        for (words, target) in [
            ("", "index.html"),
            ("Kazaguruma-easy-03", "index.html#windmill-gentle-3"),
            ("killer-gentle-1 --language en", "index.html?lang=en#killer-gentle-1"),
            ("4x4-easy-1 --language de --symbols <>\"&", "index.html?lang=de&amp;symbols=%3C%3E%22%26#4x4-gentle-1"),
            (&code.replace('.', "0"), &format!("index.html#{code}")),
        ] {
            play(&folder, words).succeeds();
            assert!(folder.text(folder.text("opened").trim()).contains(&format!("url={target}\"")), "{words}");
        }
    }

    #[test]
    fn keeps_no_copies_in_its_private_folder() {
        let (folder, place) = (Folder::new(), ".local/share/gridpress/player");
        let files = |old_page: &str| {
            play(folder.write(&format!("{place}/index.html"), old_page), "").succeeds();
            (folder.list(place), folder.text(&format!("{place}/index.html")))
        };
        assert_eq!(files("one release's player"), files("another's"));
    }

    #[test]
    fn refuses_what_the_player_would() {
        let folder = Folder::new();
        play(&folder, "classic-expert-0").exits(2).says("gives no puzzle");
        play(&folder, "kiler-gentle-1").exits(2).says("the nearest is `killer`");
        play(&folder, "killer-gentle-1 --symbols letters").exits(2).says("must print as numbers");
        play(&folder, &".".repeat(80)).exits(2).says("the code has 80 cells");
        play(&folder, &".".repeat(81)).exits(1).says("solution");
        assert!(!folder.path("opened").exists());
    }

    #[test]
    fn keeps_out_of_hidden_folders_unless_its_saves_are_there() {
        let opened = |folder: &Folder, place: &str| folder.path(folder.text("opened").trim()) == folder.path(place);
        let newcomer = Folder::new();
        play(&newcomer, "").succeeds();
        assert!(opened(&newcomer, "gridpress-player/open.html") && !newcomer.path(".local").exists());

        let regular = Folder::new();
        regular.write(".local/share/gridpress/player/index.html", "release 1");
        play(&regular, "").succeeds();
        assert!(opened(&regular, ".local/share/gridpress/player/open.html"));

        for sign in ["snap/firefox", "snap/chromium", "gridpress-player"] {
            let mover = Folder::new();
            mover.write(".local/share/gridpress/player/index.html", "release 1");
            fs::create_dir_all(mover.path(sign)).unwrap();
            play(&mover, "").succeeds();
            assert!(opened(&mover, "gridpress-player/open.html"), "{sign}");
        }
    }
}
