//! Writes folders and zip files, for tests and the benchmark.

use std::fs::{self, File};
use std::io::{BufWriter, Write};
use std::path::Path;

use flate2::Compression;
use flate2::write::DeflateEncoder;
use rawzip::path::EntryPath;
use rawzip::{CompressionMethod, ZipArchiveWriter};

pub fn write_folder<Name: AsRef<str>>(
    folder: &Path,
    files: impl IntoIterator<Item = (Name, Vec<u8>)>,
) {
    for (name, bytes) in files {
        let file = folder.join(name.as_ref());
        fs::create_dir_all(file.parent().unwrap()).unwrap();
        fs::write(file, bytes).unwrap();
    }
}

/// Each name is written exactly as it is given, however odd.
pub fn write_zip<Name: AsRef<[u8]>>(zip: &Path, files: impl IntoIterator<Item = (Name, Vec<u8>)>) {
    fs::create_dir_all(zip.parent().unwrap()).unwrap();
    let mut archive = ZipArchiveWriter::new(BufWriter::new(File::create(zip).unwrap()));
    for (name, bytes) in files {
        let file = archive.new_file(EntryPath::verbatim(name.as_ref()));
        let (mut entry, config) =
            file.compression_method(CompressionMethod::DEFLATE).start().unwrap();
        let mut writer = config.wrap(DeflateEncoder::new(&mut entry, Compression::default()));
        writer.write_all(&bytes).unwrap();
        let (encoder, descriptor) = writer.finish().unwrap();
        encoder.finish().unwrap();
        entry.finish(descriptor).unwrap();
    }
    archive.finish().unwrap().flush().unwrap();
}
