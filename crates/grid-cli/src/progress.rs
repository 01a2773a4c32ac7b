//! The progress bar. It appears only on a terminal, and only when the work turns out to be long.

use std::io::{self, IsTerminal};
use std::time::{Duration, Instant};

use grid_core::{Budget, Progress};
use grid_records::Options;
use indicatif::{HumanCount, ProgressBar, ProgressFinish, ProgressStyle};

const DELAY: Duration = Duration::from_millis(400);
const REDRAW_EVERY: Duration = Duration::from_millis(100);
const BAR_STEPS: u64 = 1000;

/// A budget whose clock starts now.
pub(crate) fn unwatched_budget(options: &Options) -> Budget<'static> {
    let started = Instant::now();
    options.budget(move |_| started.elapsed())
}

/// Dropping it clears the bar.
#[derive(Debug)]
pub(crate) struct Meter {
    started: Instant,
    /// The time since the start at which to draw next.
    due: Duration,
    bar: Option<ProgressBar>,
    /// Without one the bar is only a spinner.
    has_share: bool,
}

impl Meter {
    pub(crate) fn new() -> Self {
        let is_watched = io::stderr().is_terminal();
        Self {
            started: Instant::now(),
            due: if is_watched { DELAY } else { Duration::MAX },
            bar: None,
            has_share: false,
        }
    }

    pub(crate) fn show_search(&mut self, progress: Progress) {
        self.show(None, |seconds| {
            let millions = progress.work as f64 / 1e6;
            let work = format!("{millions:.1}M steps, {:.1}M/s", millions / seconds);
            match progress.depth {
                0 => format!("searching: {work}"),
                depth => format!("searching at depth {depth}: {work}"),
            }
        });
    }

    /// `share` is the part of the whole job that is done, if that is known.
    pub(crate) fn show_count(&mut self, done: u64, noun: &str, share: Option<f64>) {
        self.show(share, |seconds| {
            let rate = done as f64 / seconds;
            let digits = usize::from(rate < 100.0);
            format!("{noun} done: {}, {rate:.digits$}/s", HumanCount(done))
        });
    }

    /// Takes the bar off the screen, so that something else can be printed there.
    pub(crate) fn clear(&mut self) {
        self.bar = None;
    }

    fn show(&mut self, share: Option<f64>, message: impl FnOnce(f64) -> String) {
        let elapsed = self.started.elapsed();
        if elapsed < self.due {
            return;
        }
        self.due = elapsed + REDRAW_EVERY;
        let message = format!("{}s {}", elapsed.as_secs(), message(elapsed.as_secs_f64()));
        if std::mem::replace(&mut self.has_share, share.is_some()) != share.is_some() {
            self.clear();
        }
        let bar = self.bar.get_or_insert_with(|| {
            let template = match share {
                Some(_) => "{spinner} [{bar:24}] {percent:>2}% {wide_msg}",
                None => "{spinner} {wide_msg}",
            };
            let style = ProgressStyle::with_template(template).expect("the template is valid");
            ProgressBar::new(BAR_STEPS)
                .with_style(style.progress_chars("=> "))
                .with_finish(ProgressFinish::AndClear)
        });
        bar.set_message(message);
        bar.update(|state| state.set_pos((share.unwrap_or(0.0) * BAR_STEPS as f64) as u64));
    }
}
