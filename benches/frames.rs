//! Runs the drawing benchmark. It needs a display, and `scripts/bench` provides one with no GPU.

fn main() -> Result<(), Box<dyn std::error::Error>> {
    parlour::bench::run()
}
