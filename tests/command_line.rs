//! Tests of the real binary's commands that need no display.

mod common;

use std::io::Write;
use std::process::{Output, Stdio};

use common::{EMPTY_HEIC, Home, assert_refused};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use serde_json::{Value, json};

fn json(text: &str) -> Value {
    serde_json::from_str(text).unwrap()
}

/// Runs Parlour with limits of 400 MiB of memory and 20 seconds of processor time.
fn capped(home: &Home, arguments: &str) -> Output {
    home.command("prlimit", "--data=419430400 --cpu=20")
        .arg(env!("CARGO_BIN_EXE_parlour"))
        .args(arguments.split(' '))
        .output()
        .unwrap()
}

#[test]
fn wrong_usage_gives_one_line_and_status_2() {
    let home = Home::new();
    for (arguments, cause) in [
        ("--peices 4", "--pieces"),
        ("--pieces 20001", "20000"),
        ("--grid 200x101", "20000"),
        ("--grid 4", "6x4"),
        ("--grid 2x2 --pieces 4", "cannot be used with"),
        ("--cut wild --grid 2x2", "classic cut only"),
        ("--cut cairo --style tiles", "classic cut only"),
        ("--cut round", "hexagon"),
        ("--style cubes", "jigsaw, tiles"),
        ("--size 10x10", "320x240"),
        ("--rotate 45", "270"),
        ("spider --suits 3", "1, 2 or 4"),
        ("spider --deal 0", "2147483647"),
        ("patience --draw 2", "1 or 3"),
        ("patience --draw 3 --open a.json", "cannot be used with"),
        ("solve --game patience --suits 2 --deals 1", "--draw is for Patience"),
        ("solve --game spider --draw 3 --deals 1", "--draw is for Patience"),
        ("solve", "--deals"),
        ("solve --deals 9-1", "1-100"),
        ("solve --deals 1 --seconds NaN", "seconds"),
        ("check", "PATH"),
    ] {
        assert_refused(&home.parlour(arguments).output().unwrap(), 2, cause);
    }
}

#[test]
fn a_failure_gives_one_line_and_status_1() {
    let home = Home::new();
    let photo = std::fs::read(home.path("photo.png")).unwrap();
    home.write("cut.png", &photo[..photo.len() / 2]);
    home.write("empty.jpg", "");
    home.write("notes/a.txt", "some words");
    home.write("bad.toml", "title = \"Hall\"\n\npieces = 1\n");
    home.write("short.json", r#"{"columns": [], "face_down": [], "stock": []}"#);
    for (arguments, cause) in [
        ("gone.jpg", "gone.jpg: there is no such file"),
        ("empty.jpg", "empty.jpg: the file is empty"),
        ("notes/a.txt", "a.txt: it is not a picture"),
        ("notes", "notes: the folder has no pictures"),
        ("cut.png --screenshot out.png", "cut.png: the file is cut off"),
        ("photo.png", "no display"),
        ("photo.png --screenshot nowhere/out.png", "nowhere/out.png"),
        ("--config bad.toml", "bad.toml, line 3"),
        ("spider --open short.json", "short.json: game 1: `columns` has 0 entries"),
        ("spider --open empty.jpg", "no game"),
        ("replay photo.png", "game 1 is not JSON"),
        ("replay gone.json", "gone.json: there is no such file"),
    ] {
        assert_refused(&home.parlour(arguments).output().unwrap(), 1, cause);
    }
    assert_refused(
        &home.parlour("spider").env("SDL_VIDEODRIVER", "offscreen").output().unwrap(),
        1,
        "no display",
    );
    assert_refused(
        &home
            .parlour("--screenshot out.png")
            .env("SDL_VIDEO_EGL_DRIVER", "none.so")
            .output()
            .unwrap(),
        1,
        "OpenGL",
    );
}

#[test]
fn print_and_screenshot_need_no_display_and_write_no_save() {
    let home = Home::new();
    let game = json(&home.output("spider --suits 4 --deal 1 --print"));
    assert_eq!(
        (&game["columns"][0], &game["face_down"][0]),
        (&json!(["3D", "AS", "KD", "7D", "3S", "8H"]), &json!(5))
    );
    home.output("--size 800x480 spider --screenshot cards.png");
    home.output("photo.png --style tiles --grid 3x2 --break --rotate 90 --size 480x800 --screenshot tiles.png --describe tiles.json");
    assert_eq!(
        ["cards.png", "tiles.png"].map(|name| image::image_dimensions(home.path(name)).unwrap()),
        [(800, 480), (480, 800)]
    );
    assert_eq!(
        json(&std::fs::read_to_string(home.path("tiles.json")).unwrap())["pieces"]
            .as_array()
            .unwrap()
            .len(),
        6
    );
    assert!(!home.path(".local").exists() && !home.path(".config").exists());
}

#[test]
fn check_reads_a_config_file_and_then_the_folders_that_it_names() {
    let home = Home::new();
    home.write("etc/k.toml", "folders = 'photos'\r\n\r\n[kiosk]\r\nidle = 0");
    let check = || home.parlour("check --config etc/k.toml").output().unwrap();
    assert_refused(&check(), 1, "k.toml, line 4: `kiosk.idle` must be");
    home.write("etc/k.toml", "folders = 'photos'");
    assert!(
        check().status.code() == Some(1) && check().stdout.starts_with(b"error\tthere is no such")
    );
    std::fs::create_dir(home.path("etc/photos")).unwrap();
    assert_eq!(home.output("check --config etc/k.toml"), "");
    home.write("etc/photos/a.png", std::fs::read(home.path("photo.png")).unwrap());
    let lines = format!(
        "ok\t300x200\t{}\nok\t300x200\tphoto.png\n",
        home.path("etc/photos/a.png").display()
    );
    assert_eq!(home.output("check --config etc/k.toml photo.png"), lines);
    home.write("etc/k.toml", "title = 'Library'");
    assert_eq!(home.output("check --config etc/k.toml"), "");
}

#[test]
fn flags_that_gentle_play_cannot_follow_win_over_its_setting() {
    let home = Home::new();
    let ordinary = home.output("spider --deal 7 --print");
    home.write(".config/parlour/settings.toml", "gentle = true");
    assert_eq!(home.output("spider --deal 7 --print"), ordinary);
    assert_ne!(home.output("spider --deal 7 --print --gentle"), ordinary);
    for (arguments, is_gentle) in [
        ("photo.png --pieces 100", true),
        ("photo.png --pieces 101", false),
        ("photo.png --pieces 101 --gentle", true),
        ("photo.png --style tiles", false),
        ("spider --deal 7", true),
        ("spider --suits 2", false),
    ] {
        home.output(&format!("{arguments} --size 400x300 --screenshot a.png --describe a.json"));
        let screen = json(&std::fs::read_to_string(home.path("a.json")).unwrap());
        assert_eq!(screen["gentle"], is_gentle, "{arguments}");
    }
}

#[test]
fn a_seed_gives_the_same_cut_and_scatter() {
    let home = Home::new();
    let shot = |seed: u32| {
        home.output(&format!(
            "photo.png --pieces 12 --break --seed {seed} --size 400x300 --screenshot shot.png"
        ));
        std::fs::read(home.path("shot.png")).unwrap()
    };
    assert!(shot(1) == shot(1) && shot(1) != shot(2));
}

#[test]
fn solved_games_replay_as_won_and_a_wrong_move_is_named() {
    let home = Home::new();
    let solved = home.output("solve --suits 1 --deals 5-6 --seconds 100");
    assert!(
        solved.starts_with(r#"{"suits":1,"deal":5,"#)
            && solved.lines().all(|line| json(line)["verdict"] == "won")
    );
    let (mut open, mut illegal) =
        (json(solved.lines().next().unwrap()), json(solved.lines().next().unwrap()));
    (open["moves"], illegal["moves"]) = (json!(["deal"]), json!(["deal", [0, 0, 1]]));
    home.write("games.json", format!("{solved}{open}\n{illegal}\n"));
    let output = home
        .parlour("replay -")
        .stdin(std::fs::File::open(home.path("games.json")).unwrap())
        .output()
        .unwrap();
    let lines: Vec<&str> = str::from_utf8(&output.stdout).unwrap().lines().collect();
    assert_eq!(
        lines.iter().map(|line| line.split(' ').next().unwrap()).collect::<Vec<_>>(),
        ["won", "won", "open", "illegal"]
    );
    assert!(lines[3].contains("move 2, [0,0,1]") && output.status.code() == Some(1));
    assert_eq!(json(&home.output("solve --deals 14934 --seconds 0"))["verdict"], "unknown");
}

#[test]
fn patience_is_printed_solved_and_replayed_beside_spider() {
    let home = Home::new();
    let printed = json(&home.output("patience --draw 3 --deal 2 --print"));
    assert_eq!((&printed["game"], &printed["draw"]), (&json!("patience"), &json!(3)));
    let solved = home.output("solve --game patience --draw 3 --deals 2");
    assert!(["columns", "face_down", "stock"].iter().all(|key| json(&solved)[key] == printed[key]));
    home.write(
        "mixed.json",
        format!("{printed}\n{}", home.output("spider --suits 1 --deal 5 --print")),
    );
    let fair = home.output("solve --draw 1 --deals 1-2 --fair");
    home.write("games.json", format!("{solved}{}{fair}", home.output("solve --open mixed.json")));
    let endings = home.output("replay games.json");
    let verdicts = std::fs::read_to_string(home.path("games.json")).unwrap();
    for (ending, line) in endings.lines().zip(verdicts.lines()) {
        assert_eq!(ending.starts_with("won"), json(line)["verdict"] == "won");
    }
    assert!(
        endings.lines().count() == 5 && endings.lines().take(3).all(|it| it.starts_with("won"))
    );

    home.write("won.json", solved);
    assert_eq!(json(&home.output("patience --open won.json --print"))["foundations"][3], "KS");
    assert_refused(
        &home.parlour("spider --open won.json --print").output().unwrap(),
        1,
        "parlour patience",
    );
    home.write("unnamed.json", printed.to_string().replace(r#""game":"patience","#, ""));
    assert_refused(
        &home.parlour("solve --open unnamed.json").output().unwrap(),
        1,
        r#""game": "patience""#,
    );
}

#[test]
fn the_coachs_lines_replay_whether_it_wins_or_not() {
    let home = Home::new();
    let played = home.output("solve --fair --suits 1 --deals 1");
    // Build a position with no legal move, either before or after its last row is dealt.
    let stuck = {
        let tops = ["KS", "KS", "KH", "KH", "JS", "JS", "JH", "JH", "9S", "9S"];
        let mut rest: Vec<String> = "A23456789TJQK"
            .chars()
            .flat_map(|rank| ["S", "S", "H", "H"].map(|suit| format!("{rank}{suit}")))
            .collect();
        let mut take =
            |card: &str| rest.remove(rest.iter().position(|other| other == card).unwrap());
        let row = ["7S", "7S", "7H", "7H", "5S", "5S", "5H", "5H", "3S", "3S"].map(&mut take);
        let mut columns = tops.map(|top| vec![take(top)]);
        columns[0].splice(..0, rest);
        let face_down = columns.each_ref().map(|column| column.len() - 1);
        json!({"columns": columns, "face_down": face_down, "stock": [row]})
    };
    home.write("stuck.json", stuck.to_string());
    let lost = home.output("solve --fair --open stuck.json");
    assert_eq!(
        (&json(&lost)["verdict"], &json(&lost)["moves"]),
        (&json!("unknown"), &json!(["deal"]))
    );
    assert_eq!(json(&played)["verdict"], "won");
    home.write("games.json", played + &lost);
    let replayed = home.output("replay games.json");
    assert_eq!(replayed.lines().map(|line| &line[..4]).collect::<Vec<_>>(), ["won ", "open"]);
    assert_eq!(json(&home.output("solve --fair --deals 1 --seconds 0"))["moves"], json!([]));
}

#[test]
fn a_game_file_reads_the_same_however_it_was_saved() {
    let home = Home::new();
    let clean = home.output("spider --suits 2 --deal 9 --print");
    let pretty = serde_json::to_string_pretty(&json(&clean)).unwrap().replace('\n', "\r\n");
    let utf_16 = format!("\u{feff}{clean}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [
        format!("\u{feff}\r\n{pretty}\r\n\r\n").into_bytes(),
        clean.to_lowercase().into_bytes(),
        utf_16,
    ] {
        home.write("game.json", bytes);
        assert_eq!(home.output("spider --open game.json --print"), clean);
    }
}

#[test]
fn damaged_game_files_never_panic_hang_or_eat_memory() {
    let (home, mut random) = (Home::new(), Xoshiro256PlusPlus::seed_from_u64(5));
    let game = home.output("solve --suits 1 --deals 1 --seconds 100").into_bytes();
    let scraps: [&[u8]; 8] = [
        b"",
        b"[",
        b"]",
        b"99999999999999999999",
        b"18446744073709551615",
        b"-1",
        b"\"KS\",",
        b"\xff\0",
    ];
    for _ in 0..150 {
        let (mut bytes, at) = (game.clone(), random.random_range(0..game.len() - 8));
        bytes.splice(
            at..at + random.random_range(0..4),
            scraps[random.random_range(0..scraps.len())].iter().copied(),
        );
        home.write("game.json", bytes);
        let output = capped(&home, "replay game.json");
        assert!(matches!(output.status.code(), Some(0 | 1)), "{output:?}");
    }
    home.write("long.json", format!("{{\"moves\":[{}", "0,".repeat(2_000_000)));
    assert_refused(&capped(&home, "replay long.json"), 1, "limit");
}

#[test]
fn check_gives_each_file_a_line_and_refuses_huge_pictures_within_a_cap() {
    let home = Home::new();
    home.write("all/Tab\there 2.PNG", std::fs::read(home.path("photo.png")).unwrap());
    let mut bitmap = Vec::new();
    image::RgbImage::new(2, 2)
        .write_to(&mut std::io::Cursor::new(&mut bitmap), image::ImageFormat::Bmp)
        .unwrap();
    bitmap[18..26].copy_from_slice(&[30_000u32.to_le_bytes(); 2].concat());
    home.write("all/tab\there 10.bmp", bitmap);
    let output = capped(&home, "check all gone.jpg");
    let lines: Vec<Vec<&str>> = str::from_utf8(&output.stdout)
        .unwrap()
        .lines()
        .map(|line| line.split('\t').collect())
        .collect();
    assert_eq!(lines[0], ["ok", "300x200", "all/Tab\u{fffd}here 2.PNG"]);
    assert!(
        lines[1][0] == "error" && lines[1][1].contains("too large") && lines[2][2] == "gone.jpg"
    );
    assert_eq!((lines.len(), output.status.code()), (3, Some(1)));
    assert_eq!(home.output("check photo.png"), "ok\t300x200\tphoto.png\n");
}

#[test]
fn a_closed_pipe_is_no_error() {
    let home = Home::new();
    let mut child = home
        .parlour("replay -")
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    drop(child.stdout.take());
    child.stdin.take().unwrap().write_all(home.output("spider --print").as_bytes()).unwrap();
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty());
}

#[test]
fn check_names_a_caption_that_is_not_utf_8_and_the_picture_still_plays() {
    let home = Home::new();
    for (caption, warnings) in [("Café".as_bytes(), 0), (b"Caf\xe9", 1), (b"C\0a\0", 1)] {
        home.write("photo.txt", caption);
        let output = home.parlour("check photo.png").output().unwrap();
        let log = String::from_utf8(output.stderr).unwrap();
        assert_eq!(log.matches("photo.txt: the caption is not UTF-8").count(), warnings, "{log}");
        assert_eq!(output.stdout, b"ok\t300x200\tphoto.png\n");
    }
}

#[test]
fn the_limit_on_a_picture_follows_the_memory_that_is_free() {
    const SIDE: u32 = 11_000;
    let home = Home::new();
    let mut bitmap = std::io::Cursor::new(Vec::new());
    image::RgbImage::new(4, 4).write_to(&mut bitmap, image::ImageFormat::Bmp).unwrap();
    bitmap.get_mut()[18..26].copy_from_slice(&[SIDE.to_le_bytes(); 2].concat());
    home.write("large.bmp", bitmap.get_ref());
    let file = std::fs::File::options().write(true).open(home.path("large.bmp")).unwrap();
    file.set_len(54 + 3 * u64::from(SIDE * SIDE)).unwrap();
    assert_eq!(home.output("check large.bmp"), "ok\t11000x11000\tlarge.bmp\n");
    let refusal = String::from_utf8(capped(&home, "check large.bmp").stdout).unwrap();
    assert!(
        refusal.contains("too large for the memory that is free: it needs 347 MiB"),
        "{refusal}"
    );
}

#[test]
fn a_libheif_that_is_missing_or_crashes_is_named_and_the_other_pictures_play() {
    let home = Home::new();
    home.write("a.heic", EMPTY_HEIC);
    for (behaviour, reason) in
        [("", "install the package libheif1"), ("*(volatile int *)0 = 0", "crashed")]
    {
        home.stand_in_libheif(behaviour);
        let mut check = home.parlour("check a.heic photo.png");
        let output = check.env("LD_LIBRARY_PATH", home.path("")).output().unwrap();
        let lines: Vec<&str> = str::from_utf8(&output.stdout).unwrap().lines().collect();
        assert!(lines[0].starts_with("error") && lines[0].contains(reason), "{lines:?}");
        assert_eq!((lines[1], output.status.code()), ("ok\t300x200\tphoto.png", Some(1)));
    }
}

#[test]
fn only_helpers_look_inside_a_photo() {
    let home = Home::new();
    home.library(
        "watch.so",
        r#"#include <dlfcn.h>
        #include <stdio.h>
        #include <string.h>
        #include <sys/prctl.h>
        int open64(const char *name, int flags, int mode) {
            char process[16];
            FILE *log = strstr(name, "photo.png") ? fopen("readers", "a") : NULL;
            if (log) prctl(PR_GET_NAME, process), fprintf(log, "%s\n", process), fclose(log);
            return ((int (*)(const char *, int, int))dlsym(RTLD_NEXT, "open64"))(name, flags, mode);
        }"#,
    );
    let mut check = home.parlour("check photo.png");
    assert!(check.env("LD_PRELOAD", home.path("watch.so")).output().unwrap().status.success());
    let readers = std::fs::read_to_string(home.path("readers")).unwrap();
    assert_eq!(readers, "parlour-decode\n".repeat(2), "one for the pixels, one for the caption");
}

#[test]
fn a_picture_can_be_named_by_its_uri_or_like_a_command_or_a_flag() {
    let home = Home::new();
    let folder = home.path("").display().to_string();
    for (name, given) in [
        ("a b#.png", format!("file://{folder}a%20b%23.png")),
        ("c.png", format!("FILE://localhost{folder}c.png")),
        ("d.png", format!("file:{folder}d.png")),
        ("file:/e%20.png", "file:/e%20.png".to_owned()),
        ("spider", "spider".to_owned()),
        ("--help", "--help".to_owned()),
    ] {
        home.write(name, std::fs::read(home.path("photo.png")).unwrap());
        let line = home.output(&format!("check -- {given}"));
        assert!(line.starts_with("ok") && line.ends_with(&format!("{name}\n")), "{line}");
    }
    home.output(&format!("file://{folder}c.png --screenshot out.png"));
    let elsewhere = home.parlour(&format!("file://elsewhere.invalid{folder}c.png")).output();
    assert_refused(&elsewhere.unwrap(), 1, "no such file");
}

#[test]
fn whole_numbers_may_have_a_point_and_a_wrong_value_is_named_in_plain_words() {
    let home = Home::new();
    let clean = json(&home.output("spider --suits 2 --deal 9 --print"));
    let replay = |key: &str, value: &str| {
        let mut game = clean.clone();
        game[key] = json(value);
        game.as_object_mut().unwrap().retain(|_, value| !value.is_null());
        home.write("game.json", game.to_string());
        String::from_utf8(home.parlour("replay game.json").output().unwrap().stdout).unwrap()
    };
    assert_eq!(replay("face_down", "[5.0, 4, 4, 5e0, 4, 4, 5, 4, 4, 5]"), "open after 0 moves\n");
    for (key, value) in
        [("suits", r#""2""#), ("deal", r#"" 9""#), ("moves", r#"[["0", "0", "1"]]"#)]
    {
        assert_eq!(replay(key, value), replay(key, &value.replace('"', "")));
    }
    for (key, value, words) in [
        ("face_down", "[1.5]", "`face_down` must be ten whole numbers, one for each column"),
        ("face_down", "[-1]", "`face_down` must be ten whole numbers, one for each column"),
        ("deal", "\"nine\"", "`deal` must be a whole number from 1 to 2147483647"),
        ("suits", "300", "`suits` must be 1, 2 or 4"),
        ("columns", "[[7]]", "`columns` must be ten lists of cards, such as [\"KS\", \"TH\"]"),
        ("moves", "{}", "`moves` must be a list of \"deal\" and [from, to, cards]"),
        (
            "stock",
            "null",
            "`stock` is missing; it must be a list of rows, each of ten cards; [] for none",
        ),
    ] {
        assert_eq!(replay(key, value), format!("illegal {words}\n"));
    }
}

#[test]
fn a_very_long_game_is_replayed_in_little_memory() {
    let home = Home::new();
    let mut game = json(&home.output("spider --suits 1 --deal 1 --print"));
    let run =
        |ranks: &str| -> Vec<String> { ranks.chars().map(|rank| format!("{rank}S")).collect() };
    game["columns"] = json!([run("KQJT98765432"), [], run("A"), [], [], [], [], [], [], []]);
    (game["face_down"], game["stock"]) = (vec![0; 10].into(), json!([]));
    game["moves"] = (0..120_000).map(|turn| json!([2 + turn % 2, 3 - turn % 2, 1])).collect();
    home.write("game.json", game.to_string());
    let mut capped = home.command("prlimit", "--data=50000000");
    let output = capped.arg(env!("CARGO_BIN_EXE_parlour")).args(["replay", "game.json"]).output();
    assert_eq!(output.unwrap().stdout, b"open after 120000 moves\n");
}

#[test]
fn every_processor_and_software_renderer_draws_the_same_picture() {
    let home = Home::new();
    let shot = |name: &str, value: &str| {
        let arguments =
            "photo.png --break --seed 1 --rotate 90 --size 480x640 --screenshot shot.png";
        let mut command = home.parlour(arguments);
        // On llvmpipe the game normally draws without shaders. Limiting Mesa to GLES 2.0 forces it
        // to use them.
        command.env("MESA_GLES_VERSION_OVERRIDE", "2.0").env(name, value);
        assert!(command.status().unwrap().success());
        image::open(home.path("shot.png")).unwrap().into_rgb8()
    };
    let usual = shot("MESA_GLES_VERSION_OVERRIDE", "3.0");
    for (name, value, rounding) in [
        // With SSE2 alone, llvmpipe filters more coarsely, which shows on a piece's rim.
        ("GALLIUM_OVERRIDE_CPU_CAPS", "sse2", 32),
        ("GALLIUM_OVERRIDE_CPU_CAPS", "sse4.1", 12),
        ("GALLIUM_DRIVER", "llvmpipe", 12),
        ("GALLIUM_DRIVER", "softpipe", 12),
    ] {
        let other = shot(name, value);
        let unlike =
            usual.iter().zip(other.iter()).filter(|(a, b)| a.abs_diff(**b) > rounding).count();
        assert!(unlike < 100, "{unlike} samples differ with {value}");
    }
}

#[test]
fn the_renderer_flag_chooses_what_draws_on_any_driver() {
    let home = Home::new();
    let shot = |renderer: &str, driver: &[(&str, &str)]| {
        let puzzle = "photo.png --break --seed 1 --rotate 90 --size 2100x640 --screenshot shot.png";
        let mut command = home.parlour(&format!("{puzzle} --renderer {renderer}"));
        assert!(command.envs(driver.iter().copied()).status().unwrap().success());
        image::open(home.path("shot.png")).unwrap().into_rgb8()
    };
    // With GLES 2.0 alone, llvmpipe is treated as a GPU is.
    let like_a_gpu = [("MESA_GLES_VERSION_OVERRIDE", "2.0")];
    let (in_memory, by_shaders) = (shot("auto", &[]), shot("auto", &like_a_gpu));
    assert!(in_memory != by_shaders, "the two round differently, which tells them apart");
    assert!(shot("gl", &[]) == by_shaders);
    for driver in [&[][..], &like_a_gpu, &[("GALLIUM_DRIVER", "softpipe")]] {
        assert!(shot("memory", driver) == in_memory, "{driver:?}");
    }
    assert_refused(&home.parlour("--renderer vulkan").output().unwrap(), 2, "auto, gl or memory");
}

#[test]
fn a_screenshot_with_an_old_sdl_says_which_it_needs() {
    let home = Home::new();
    let version = "void SDL_GetVersion(char *v) { v[0] = 2; v[1] = 0; v[2] = 20; }";
    home.library("old.so", &format!("{version} int SDL_SetHintWithPriority() {{ return 1; }}"));
    let output =
        home.parlour("--screenshot out.png").env("LD_PRELOAD", home.path("old.so")).output();
    assert_refused(&output.unwrap(), 1, "needs SDL 2.26 or later, and this is 2.0.20");
}
