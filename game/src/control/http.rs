//! The least HTTP that the control port needs, with limits on everything it reads.

use serde_json::json;
use std::{
    io::{self, BufRead, BufReader, Read, Write},
    net::TcpStream,
    time::Duration,
};

const MAX_HEAD_BYTES: u64 = 16 << 10;
const MAX_BODY_BYTES: u64 = 64 << 10;
const TIMEOUT: Duration = Duration::from_secs(10);

pub(super) struct Request {
    pub(super) method: String,
    pub(super) path: String,
    pub(super) body: Vec<u8>,
}

pub(super) struct Response {
    pub(super) status: u16,
    pub(super) content_type: &'static str,
    pub(super) body: Vec<u8>,
}

impl Response {
    pub(super) fn json(value: &serde_json::Value) -> Self {
        Self {
            status: 200,
            content_type: "application/json",
            body: format!("{value}\n").into_bytes(),
        }
    }

    pub(super) fn png(body: Vec<u8>) -> Self {
        Self { status: 200, content_type: "image/png", body }
    }

    pub(super) fn error(status: u16, cause: impl ToString) -> Self {
        Self { status, ..Self::json(&json!({ "error": cause.to_string() })) }
    }
}

/// Reads one request from `stream`, and writes what `answer` makes of it.
pub(super) fn serve(
    mut stream: &TcpStream,
    answer: impl FnOnce(Request) -> Response,
) -> io::Result<()> {
    stream.set_read_timeout(Some(TIMEOUT))?;
    stream.set_write_timeout(Some(TIMEOUT))?;
    let Response { status, content_type, body } = match read(BufReader::new(stream)) {
        Ok(request) => answer(request),
        Err(refusal) => refusal,
    };
    let reason = if status == 200 { "OK" } else { "Refused" };
    let length = body.len();
    let head = format!(
        "HTTP/1.1 {status} {reason}\r\nContent-Type: {content_type}\r\nContent-Length: {length}\r\nConnection: close\r\n\r\n"
    );
    stream.write_all(&[head.as_bytes(), &body].concat())?;
    // Closing with unread input would reset the connection before the client has its answer.
    stream.shutdown(std::net::Shutdown::Write)?;
    io::copy(&mut stream.take(MAX_BODY_BYTES * 64), &mut io::sink()).map(drop)
}

fn read(mut reader: impl BufRead) -> Result<Request, Response> {
    let malformed = |cause: &dyn ToString| {
        Response::error(400, format!("the request is malformed: {}", cause.to_string()))
    };
    let mut head = Vec::new();
    let mut limited = reader.by_ref().take(MAX_HEAD_BYTES);
    // Read up to the blank line that ends the headers.
    while limited.read_until(b'\n', &mut head).map_err(|error| malformed(&error))? > "\r\n".len() {}
    let mut headers = [httparse::EMPTY_HEADER; 64];
    let mut parsed = httparse::Request::new(&mut headers);
    if parsed.parse(&head).map_err(|error| malformed(&error))?.is_partial() {
        return Err(Response::error(431, "the headers are unfinished or over the limit of 16 KiB"));
    }
    let header = |name: &str| {
        let found = parsed.headers.iter().find(|header| header.name.eq_ignore_ascii_case(name));
        found.map(|header| String::from_utf8_lossy(header.value))
    };
    // A browser always sends a page's origin with a POST, and a rebound DNS name shows in the host.
    if header("Origin").is_some() || !header("Host").is_some_and(|host| is_this_machine(&host)) {
        return Err(Response::error(
            403,
            "requests must name this machine as their Host, and carry no Origin",
        ));
    }
    if header("Transfer-Encoding").is_some() {
        return Err(Response::error(411, "send the body with a Content-Length"));
    }
    let length: u64 = header("Content-Length")
        .map_or(Ok(0), |length| length.parse())
        .map_err(|error| malformed(&error))?;
    if length > MAX_BODY_BYTES {
        return Err(Response::error(413, "the body is over the limit of 64 KiB"));
    }
    let mut body = vec![0; length as usize];
    reader.read_exact(&mut body).map_err(|error| malformed(&error))?;
    let target = parsed.path.unwrap_or_default();
    Ok(Request {
        method: parsed.method.unwrap_or_default().to_owned(),
        path: target.split_once('?').map_or(target, |(path, _)| path).to_owned(),
        body,
    })
}

fn is_this_machine(host: &str) -> bool {
    let (name, port) = host.split_once(':').unwrap_or((host, "80"));
    (name == "127.0.0.1" || name.eq_ignore_ascii_case("localhost")) && port.parse::<u16>().is_ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn status(headers: &str) -> u16 {
        let request = format!("POST /step HTTP/1.1\r\n{headers}\r\n\r\n{{}}");
        read(request.as_bytes()).map_or_else(|refusal| refusal.status, |_| 200)
    }

    #[test]
    fn only_programs_on_this_machine_are_served() {
        assert_eq!(status("Host: 127.0.0.1:7000\r\nContent-Length: 2"), 200);
        assert_eq!(status("host: localhost"), 200);
        assert_eq!(status("Host: localhost\r\nOrigin: null"), 403);
        assert_eq!(status("Host: localhost.example:7000"), 403);
        assert_eq!(status("Accept: */*"), 403);
    }

    #[test]
    fn oversized_requests_are_refused_unread() {
        assert_eq!(status("Host: localhost\r\nContent-Length: 99999999999999"), 413);
        assert_eq!(status(&format!("Host: localhost\r\nCookie: {}", "x".repeat(20_000))), 431);
    }
}
