//! A million easy puzzles into a bank: memory, the cost of storing, and whether it slows as it grows.
//!
//!     cargo bench --bench bank [-- COUNT]
//!
//! It watches the built command through `/proc`, so it needs Linux. `batch` does all its storing on its
//! main thread and nothing else there, so that thread's processor time is the cost of storing.

use std::error::Error;
use std::fs::read_to_string;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use rusqlite::Connection;

type Result<T> = std::result::Result<T, Box<dyn Error>>;

/// As many as `batch` puts in one transaction at most.
const CHUNK: usize = 1 << 15;

fn main() -> Result<()> {
    let count: u32 = std::env::args().find_map(|word| word.parse().ok()).unwrap_or(1_000_000);
    let folder =
        Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("bank-{}", std::process::id()));
    std::fs::create_dir_all(&folder)?;
    let (order, bank) = (folder.join("order.toml"), folder.join("bank.db"));
    let line = format!("[[puzzles]]\ngenre = 'battleships'\ntier = 'easy'\ncount = {count}\n");
    std::fs::write(&order, line)?;

    let batch = watch(hapax().arg("batch").arg(&order).arg("--bank").arg(&bank), Some(&bank))?;
    let (end, all) = (batch[batch.len() - 1], f64::from(count));
    let size = bank.metadata()?.len() / 1_000_000;
    println!("batch: {count} puzzles, {size} MB on disk, {end}");
    let tenths = |time: fn(&Sample) -> f64| {
        let (first, rest) = (time_at(&batch, 0.1 * all, time), time_at(&batch, 0.9 * all, time));
        (time(&end) - rest) / first
    };
    let (wall, processor) = (tenths(|sample| sample.wall), tenths(|sample| sample.processor));
    println!("last tenth over first: {wall:.2} by the clock, {processor:.2} in processor time");

    let each = |seconds: f64| 1e6 * seconds / all;
    println!("storing: {:.1} µs a puzzle", each(end.main_thread));
    for (table, key) in [("keyed", "PRIMARY KEY"), ("keyless", "")] {
        let bare = bare_inserts(&bank, &folder.join(table), key)?;
        let ratio = end.main_thread / bare;
        println!("bare insert, {table}: {:.1} µs; storing is {ratio:.2} times that", each(bare));
    }

    let export = watch(hapax().args(["bank", "export"]).arg(&bank).stdout(Stdio::null()), None)?;
    println!("export: {}", export[export.len() - 1]);
    Ok(std::fs::remove_dir_all(folder)?)
}

fn hapax() -> Command {
    Command::new(env!("CARGO_BIN_EXE_hapax"))
}

/// A process at one moment. Times are in seconds.
#[derive(Clone, Copy, Default)]
struct Sample {
    stored: f64,
    wall: f64,
    processor: f64,
    main_thread: f64,
    peak_bytes: f64,
}

impl std::fmt::Display for Sample {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let (wall, processor, peak) = (self.wall, self.processor, self.peak_bytes / 1e6);
        write!(f, "{wall:.1} s, {processor:.1} s of processor time, at most {peak:.0} MB of memory")
    }
}

/// Runs a command, with a sample at its start, after each commit to `bank`, and at its end.
fn watch(command: &mut Command, bank: Option<&Path>) -> Result<Vec<Sample>> {
    let (start, mut child) = (Instant::now(), command.spawn()?);
    let process = format!("/proc/{}", child.id());
    let (mut samples, mut now) = (vec![Sample::default()], Sample::default());
    // A process that has ended keeps its times until it is waited for, but not its memory.
    let mut is_running = true;
    while is_running {
        std::thread::sleep(Duration::from_millis(20));
        let peak = peak_bytes(&process);
        is_running = peak.is_some();
        now = Sample {
            stored: bank.and_then(stored).unwrap_or(now.stored),
            wall: start.elapsed().as_secs_f64(),
            processor: seconds(&process)?,
            main_thread: seconds(&format!("{process}/task/{}", child.id()))?,
            peak_bytes: peak.unwrap_or(now.peak_bytes),
        };
        if !is_running || now.stored > samples[samples.len() - 1].stored {
            samples.push(now);
        }
    }
    if child.wait()?.success() { Ok(samples) } else { Err("hapax failed".into()) }
}

/// The time at which so many puzzles were stored, between the two commits on either side.
fn time_at(samples: &[Sample], stored: f64, time: fn(&Sample) -> f64) -> f64 {
    let after = samples.partition_point(|sample| sample.stored < stored);
    let (a, b) = (&samples[after - 1], &samples[after]);
    time(a) + (time(b) - time(a)) * (stored - a.stored) / (b.stored - a.stored)
}

fn stored(bank: &Path) -> Option<f64> {
    let db = Connection::open_with_flags(bank, rusqlite::OpenFlags::SQLITE_OPEN_READ_ONLY).ok()?;
    db.busy_timeout(Duration::ZERO).ok()?;
    db.query_row("SELECT max(rowid) FROM puzzles", [], |row| row.get(0)).ok()
}

/// The user and system time of a process or thread, which Linux gives in hundredths of a second.
fn seconds(task: &str) -> Result<f64> {
    let stat = read_to_string(format!("{task}/stat"))?;
    let after_name = stat.rsplit(") ").next().unwrap_or_default();
    after_name.split(' ').skip(11).take(2).map(|ticks| Ok(ticks.parse::<f64>()? / 100.0)).sum()
}

fn peak_bytes(process: &str) -> Option<f64> {
    let status = read_to_string(format!("{process}/status")).ok()?;
    let kib = status.lines().find_map(|line| line.strip_prefix("VmHWM:"))?;
    Some(kib.trim_end_matches("kB").trim().parse::<f64>().ok()? * 1024.0)
}

/// The processor time that it takes to put the bank's ids and records, in the order in which they came,
/// into a table of just those two columns, with the bank's cache and its largest transactions.
fn bare_inserts(bank: &Path, path: &Path, key: &str) -> Result<f64> {
    let (source, mut bare) = (Connection::open(bank)?, Connection::open(path)?);
    let schema = format!("PRAGMA cache_size = -65536; CREATE TABLE t (id BLOB {key}, record TEXT)");
    bare.execute_batch(&schema)?;
    let mut select = source.prepare("SELECT id, record FROM puzzles ORDER BY rowid")?;
    let mut rows = select.query_map([], |row| <([u8; 16], String)>::try_from(row))?;
    let mut spent = 0.0;
    loop {
        let chunk = rows.by_ref().take(CHUNK).collect::<rusqlite::Result<Vec<_>>>()?;
        if chunk.is_empty() {
            std::fs::remove_file(path)?;
            return Ok(spent);
        }
        let (start, transaction) = (seconds("/proc/thread-self")?, bare.transaction()?);
        let mut insert = transaction.prepare("INSERT INTO t VALUES (?, ?)")?;
        chunk.iter().try_for_each(|(id, record)| insert.execute((id, record)).map(drop))?;
        drop(insert);
        transaction.commit()?;
        spent += seconds("/proc/thread-self")? - start;
    }
}
