//! What the store promises.

pub fn fill_disk(_: &std::path::Path, _: &mut std::fs::File) -> std::io::Result<()> {
    Ok(())
}
