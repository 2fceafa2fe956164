//! Runs the benchmark's scenes on real GPU drivers. `scripts/bench-gpu` builds those and starts this.

fn main() -> Result<(), Box<dyn std::error::Error>> {
    parlour::bench::gpu::run()
}
