//! The flags of `generate` that come from the registry: each genre's own options.

use clap::{Arg, ArgMatches, Command};

use crate::Kind;

/// The genre options that were given, each with its value.
#[derive(Clone, Debug)]
pub struct GenreOptions(pub Vec<(&'static str, String)>);

impl clap::FromArgMatches for GenreOptions {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let options = Kind::all().iter().flat_map(|kind| kind.options());
        let given = |name| Some((name, matches.get_one::<String>(name)?.clone()));
        Ok(Self(options.filter_map(|option| given(option.name)).collect()))
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        Self::from_arg_matches(matches).map(|options| *self = options)
    }
}

impl clap::Args for GenreOptions {
    fn augment_args(mut command: Command) -> Command {
        for kind in Kind::all() {
            for option in kind.options() {
                let has_it =
                    |other: &&Kind| other.options().iter().any(|own| own.name == option.name);
                let owners =
                    Vec::from_iter(Kind::all().iter().filter(has_it).map(|kind| kind.name()));
                if owners[0] != kind.name() {
                    continue;
                }
                // A flag that genres share means something of its own in each.
                let meanings = Kind::all().iter().flat_map(|kind| {
                    let own = kind.options().iter().filter(|own| own.name == option.name);
                    own.map(move |own| format!("{kind}: {}", own.help))
                });
                let help = match owners.len() {
                    1 => option.help.to_owned(),
                    _ => Vec::from_iter(meanings).join("\n"),
                };
                let arg = Arg::new(option.name).long(option.name).help(help);
                let arg = match option.value {
                    Some(value) => arg.value_name(value).allow_hyphen_values(true),
                    None => {
                        arg.num_args(0).default_missing_value("true").action(clap::ArgAction::Set)
                    }
                };
                command =
                    command.arg(arg.help_heading(format!("Options of {}", owners.join(" and "))));
            }
        }
        command
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}
