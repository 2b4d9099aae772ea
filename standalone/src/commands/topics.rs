use anyhow::Result;
use game::topic::{Level, Topic};

/// List the topics, a line each with its id first
#[derive(clap::Args)]
pub(crate) struct Topics {
    /// List this topic's levels and their items instead
    topic: Option<Topic>,
}

impl Topics {
    pub(super) fn run(self) -> Result<()> {
        let lines: String = match self.topic {
            Some(topic) => topic.levels().iter().map(level_line).collect(),
            None => Topic::all().map(topic_line).collect(),
        };
        Ok(crate::terminal::print(&lines)?)
    }
}

fn topic_line(topic: Topic) -> String {
    format!(
        "{topic:<16} {:>2} levels  {}\n",
        topic.level_count(),
        topic.summary()
    )
}

fn level_line(level: &Level) -> String {
    let ids: Vec<&str> = level.items.iter().map(|item| item.id()).collect();
    format!("{:<2} {:<27} {}\n", level.number, level.name, ids.join(" "))
}
