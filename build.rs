//! Checks that the system's libraries are installed, and prepares shaders and art for embedding.

#[path = "assets/pictures/mod.rs"]
#[allow(dead_code, reason = "only the program chooses editions by seed")]
mod pictures;

use std::error::Error;
use std::fmt::Write as _;
use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::time::SystemTime;
use std::{env, fs, process, thread};

use usvg::tiny_skia_path::PathSegment;

type Outcome<T> = Result<T, Box<dyn Error>>;

/// The system libraries required: each library's pkg-config name, its minimum version, and the
/// package that provides it on Debian, Fedora and Arch.
const LIBRARIES: [(&str, &str, [&str; 3]); 4] = [
    ("sdl2", "2.0.18", ["libsdl2-dev", "SDL2-devel", "sdl2"]),
    ("libinput", "1.19", ["libinput-dev", "libinput-devel", "libinput"]),
    ("xkbcommon", "1.0", ["libxkbcommon-dev", "libxkbcommon-devel", "libxkbcommon"]),
    ("sqlite3", "3.31", ["libsqlite3-dev", "sqlite-devel", "sqlite"]),
];

fn main() -> Outcome<()> {
    for (library, version, [debian, fedora, arch]) in LIBRARIES {
        if pkg_config::Config::new().atleast_version(version).probe(library).is_err() {
            eprintln!(
                "Parlour needs pkg-config, and {library} {version} or later. Install {debian} \
                 (Debian, Ubuntu), {fedora} (Fedora) or {arch} (Arch)."
            );
            process::exit(1);
        }
    }
    let out = PathBuf::from(env::var("OUT_DIR")?);
    for watched in ["shaders", "assets/cards", "assets/icons", "assets/text"] {
        println!("cargo::rerun-if-changed={watched}");
    }
    write_shaders(&out)?;
    fs::write(out.join("cards.rs"), drawings("assets/cards")?)?;
    fs::write(out.join("icons.rs"), drawings("assets/icons")?)?;
    write_languages(&out)?;
    write_pictures(&out)
}

/// Lists the files in `assets/text` as `words::Language`s, with English first.
fn write_languages(out: &Path) -> Outcome<()> {
    let mut files = files_in("assets/text")?;
    files.sort_by_key(|file| !file.ends_with("en.ftl"));
    let mut list = String::from("&[");
    for file in files {
        let (code, text) = (file.file_stem().unwrap_or_default(), fs::read_to_string(&file)?);
        let name = text.lines().find_map(|line| line.strip_prefix("language-name = "));
        let name = name.ok_or_else(|| format!("{} has no `language-name`", file.display()))?;
        write!(list, "Language {{ code: {code:?}, name: {name:?}, text: {text:?} }},")?;
    }
    Ok(fs::write(out.join("languages.rs"), list + "]")?)
}

/// Copies the shaders to `out`, putting `shaders/precision.glsl` at the start of each fragment
/// shader.
fn write_shaders(out: &Path) -> Outcome<()> {
    let precision = fs::read_to_string("shaders/precision.glsl")?;
    for path in files_in("shaders")? {
        let fragment = path.extension().is_some_and(|extension| extension == "frag");
        let source =
            if fragment { precision.clone() } else { String::new() } + &fs::read_to_string(&path)?;
        fs::write(out.join(path.strip_prefix("shaders")?), source)?;
    }
    Ok(())
}

/// Paints the built-in pictures as JPEG files in `out`, and writes a Rust list that embeds them.
fn write_pictures(out: &Path) -> Outcome<()> {
    type Painting = (&'static str, Box<dyn Fn() -> tiny_skia::Pixmap + Sync>);
    let fixed = pictures::FIXED.map(|(name, paint)| -> Painting { (name, Box::new(paint)) });
    let scenes = pictures::scenes::SCENES
        .map(|scene| -> Painting { (scene.name, Box::new(move || (scene.paint)(scene.standard))) });
    let all = Vec::from_iter(scenes.into_iter().chain(fixed));
    let (waiting, built) = (Mutex::new(all.iter()), modified(&env::current_exe()?));
    let next = || waiting.lock().ok()?.next();
    let paint_some = || -> Result<(), String> {
        while let Some((name, paint)) = next() {
            // The painters are compiled into this script, so a file that is newer than it is current.
            let file = out.join(format!("{name}.jpg"));
            if modified(&file) < built {
                write_jpeg(&paint(), &file).map_err(|error| format!("{name}: {error}"))?;
            }
        }
        Ok(())
    };
    let threads: usize = env::var("NUM_JOBS")?.parse()?;
    thread::scope(|scope| {
        let painters = Vec::from_iter((0..threads.min(4)).map(|_| scope.spawn(paint_some)));
        painters.into_iter().try_for_each(|it| it.join().expect("no painter panics"))
    })?;
    // The paths are relative to `built_in.rs`, so that a checkout can be moved after it is built.
    let entry =
        |(name, _): &Painting| format!("({name:?}, include_bytes!(\"{name}.jpg\").as_slice()),");
    Ok(fs::write(
        out.join("built_in.rs"),
        format!("[{}]", String::from_iter(all.iter().map(entry))),
    )?)
}

/// Writes a draft first, so that a build that is interrupted leaves no half-written picture.
fn write_jpeg(pixmap: &tiny_skia::Pixmap, file: &Path) -> Outcome<()> {
    let (width, height) = (pixmap.width().try_into()?, pixmap.height().try_into()?);
    let (draft, mut jpeg) = (file.with_extension("draft"), Vec::new());
    let encoder = jpeg_encoder::Encoder::new(&mut jpeg, 88);
    encoder.encode(pixmap.data(), width, height, jpeg_encoder::ColorType::Rgba)?;
    fs::write(&draft, jpeg)?;
    Ok(fs::rename(draft, file)?)
}

fn modified(file: &Path) -> Option<SystemTime> {
    fs::metadata(file).and_then(|it| it.modified()).ok()
}

fn files_in(folder: &str) -> Outcome<Vec<PathBuf>> {
    let entries = fs::read_dir(folder)?.map(|entry| Ok(entry?.path()));
    let mut paths = entries.collect::<Outcome<Vec<_>>>()?;
    paths.sort();
    Ok(paths)
}

/// Flattens a folder of SVG files into a Rust list of `art::drawing::Drawing`, so that the
/// program paints them at any size without carrying an SVG reader.
fn drawings(folder: &str) -> Outcome<String> {
    let mut code = String::from("&[");
    for path in files_in(folder)? {
        let tree =
            usvg::Tree::from_data(&fs::read(&path)?, &Default::default(), &Default::default())
                .map_err(|error| format!("{}: {error}", path.display()))?;
        let name = path.file_stem().unwrap_or_default();
        let size = [tree.size().width(), tree.size().height()];
        write!(code, "Drawing {{ name: {name:?}, size: {size:?}, shapes: &[")?;
        write_shapes(&mut code, tree.root())
            .map_err(|error| format!("{}: {error}", path.display()))?;
        code += "] },\n";
    }
    Ok(code + "]")
}

fn write_shapes(code: &mut String, group: &usvg::Group) -> Outcome<()> {
    for node in group.children() {
        let path = match node {
            usvg::Node::Group(inner) => {
                write_shapes(code, inner)?;
                continue;
            }
            usvg::Node::Path(path) => path,
            _ => return Err("only paths and groups can be embedded".into()),
        };
        let transform = path.abs_transform();
        let outline = path.data().clone().transform(transform).ok_or("a path has no extent")?;
        let (mut verbs, mut points) = (String::new(), Vec::new());
        for segment in outline.segments() {
            let (verb, ends) = match segment {
                PathSegment::MoveTo(a) => ('M', vec![a]),
                PathSegment::LineTo(a) => ('L', vec![a]),
                PathSegment::QuadTo(a, b) => ('Q', vec![a, b]),
                PathSegment::CubicTo(a, b, c) => ('C', vec![a, b, c]),
                PathSegment::Close => ('Z', vec![]),
            };
            verbs.push(verb);
            points.extend(
                ends.iter().flat_map(|end| [end.x, end.y]).map(|v| (v * 64.0).round() as i16),
            );
        }
        let mut shape = |pen: String, paint: &usvg::Paint, opacity: usvg::Opacity| -> Outcome<()> {
            let usvg::Paint::Color(colour) = paint else {
                return Err("only solid colours can be embedded".into());
            };
            let rgba = [colour.red, colour.green, colour.blue, opacity.to_u8()];
            let fields =
                format!("pen: {pen}, rgba: {rgba:?}, verbs: {verbs:?}, points: &{points:?}");
            Ok(writeln!(code, "Shape {{ {fields} }},")?)
        };
        if let Some(fill) = path.fill() {
            let even_odd = fill.rule() == usvg::FillRule::EvenOdd;
            shape(format!("Pen::Fill {{ even_odd: {even_odd} }}"), fill.paint(), fill.opacity())?;
        }
        if let Some(stroke) = path.stroke() {
            let stretch = (transform.sx * transform.sy - transform.kx * transform.ky).abs().sqrt();
            let width = stroke.width().get() * stretch;
            shape(
                format!("Pen::Stroke {{ width: {width:.2} }}"),
                stroke.paint(),
                stroke.opacity(),
            )?;
        }
    }
    Ok(())
}
