//! The HTTP server. It runs on its own thread, and limits the number and duration of connections.

use std::collections::HashMap;
use std::convert::Infallible;
use std::io;
use std::net::{IpAddr, SocketAddr};
use std::sync::Arc;
use std::thread::{self, JoinHandle};
use std::time::Duration;

use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper_util::rt::{TokioIo, TokioTimer};
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::oneshot;
use tokio::time::{sleep, timeout};

use super::site::Site;

const MOST_CONNECTIONS: usize = 32;
/// The connection limit per IP address, so that one machine cannot shut out the rest. A browser
/// opens six.
const MOST_FROM_ONE: usize = 8;
const MOST_HEADER_BYTES: usize = 16 << 10;
const HEADER_TIME: Duration = Duration::from_secs(10);
const REQUEST_TIME: Duration = Duration::from_secs(10 * 60);

/// A running HTTP server. Dropping it closes the port and every connection.
pub struct Server {
    address: SocketAddr,
    running: Option<(oneshot::Sender<()>, JoinHandle<()>)>,
}

impl Server {
    /// Listens at the first of `addresses` that is free.
    pub fn start(addresses: &[SocketAddr], site: Site) -> io::Result<Server> {
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
        let listener = runtime.block_on(TcpListener::bind(addresses))?;
        let (address, (stop, stopped)) = (listener.local_addr()?, oneshot::channel());
        let thread = thread::Builder::new().name("phone".to_owned()).spawn(move || {
            runtime.spawn(accept(listener, Arc::new(site)));
            let _ = runtime.block_on(stopped);
            // Do not wait for blocking tasks. A fully received photo that is still being checked
            // finishes in the background, and is kept.
            runtime.shutdown_background();
        })?;
        Ok(Server { address, running: Some((stop, thread)) })
    }

    pub fn address(&self) -> SocketAddr {
        self.address
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        if let Some((stop, thread)) = self.running.take() {
            drop(stop);
            let _ = thread.join();
        }
    }
}

async fn accept(listener: TcpListener, site: Arc<Site>) {
    let mut open: HashMap<IpAddr, Vec<tokio::task::JoinHandle<()>>> = HashMap::new();
    loop {
        let Ok((stream, peer)) = listener.accept().await else {
            // Accepting can fail for a while, as when the program is out of file descriptors.
            sleep(Duration::from_secs(1)).await;
            continue;
        };
        open.retain(|_, tasks| {
            tasks.retain(|task| !task.is_finished());
            !tasks.is_empty()
        });
        let total: usize = open.values().map(Vec::len).sum();
        let own = open.entry(peer.ip()).or_default();
        if total < MOST_CONNECTIONS && own.len() < MOST_FROM_ONE {
            own.push(tokio::spawn(serve(stream, peer.ip(), Arc::clone(&site))));
        }
    }
}

/// Answers one request.
async fn serve(stream: TcpStream, phone: IpAddr, site: Arc<Site>) {
    let answer = service_fn(|request| async {
        Ok::<_, Infallible>(Arc::clone(&site).answer(request, phone).await)
    });
    let mut http = http1::Builder::new();
    http.keep_alive(false)
        .max_buf_size(MOST_HEADER_BYTES)
        .timer(TokioTimer::new())
        .header_read_timeout(HEADER_TIME);
    // Errors are ignored: only the phone would need to know, and its connection has gone.
    let _ = timeout(REQUEST_TIME, http.serve_connection(TokioIo::new(stream), answer)).await;
}
