//! The order in which files are listed.

/// A sort key that ignores case and orders numbers by value, by prefixing each number with its
/// count of digits. Unlike in the natural-order crates, a dot sorts first, so that `a.jpg` comes
/// before its copy `a (2).jpg`.
pub fn natural_key(name: &str) -> Vec<u8> {
    let mut key = Vec::with_capacity(name.len() + 4);
    for run in
        name.to_lowercase().as_bytes().chunk_by(|a, b| a.is_ascii_digit() && b.is_ascii_digit())
    {
        match run[0] {
            b'0'..=b'9' => {
                let digits = &run[run.iter().take_while(|&&digit| digit == b'0').count()..];
                key.extend([b'0', digits.len() as u8]);
                key.extend(digits);
            }
            b'.' | b'/' => key.push(0),
            other => key.push(other),
        }
    }
    key
}
