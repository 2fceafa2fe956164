//! Needs a display. `scripts/bench` gives it one with no GPU.

fn main() -> Result<(), Box<dyn std::error::Error>> {
    parlour::bench::run()
}
