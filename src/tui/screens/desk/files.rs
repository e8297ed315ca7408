//! Choosing a file: from a folder's list, by typing, or by dropping it on the window.

use std::cmp::Reverse;
use std::fs::DirEntry;
use std::io;
use std::path::{Path, PathBuf};

use itertools::{Itertools, chain};
use tui_input::Input;

use super::heading;
use super::list_preview::ListPreview;
use super::marks::MarksScreen;
use crate::order::Ordered;
use crate::problem::Problem;
use crate::progress::Group;
use crate::session::{Activity, Session};
use crate::tables::{ClassList, Decoding, TableFault, typed_paths};
use crate::text::{Label, printable};
use crate::tui::action::Action;
use crate::tui::form::{DoubleClick, Field, SimpleForm};
use crate::tui::line_edit::edit_line;
use crate::tui::screen::{Heading, Transition};
use crate::tui::screens::house_rules::{HouseRulesForm, SharedHouse};

/// The kinds of file that are listed. Some cannot be read, and choosing one says how to save it.
const ENDINGS: [&str; 9] = ["xlsx", "csv", "tsv", "txt", "zip", "jsonl", "xls", "ods", "numbers"];
const LONGEST_PATH: usize = 1000;

/// What the file is wanted for.
pub(super) enum Purpose {
    ClassList(Group),
    /// With the house rules to mark by.
    Marks(Option<Group>, SharedHouse),
}

impl Purpose {
    /// Reads a paste, which is the path of a file if one was dropped.
    pub fn read_text(&self, text: &str, session: &Session) -> Result<Transition, Problem> {
        match self {
            Self::ClassList(group) => {
                let list =
                    ClassList::from_typed(text, session.lang).map_err(|fault| match fault {
                        TableFault::Io(_) => {
                            Problem::InFile(text.trim().into(), Box::new(fault.into()))
                        }
                        fault => fault.into(),
                    })?;
                ListPreview::of(list, group, session)
            }
            Self::Marks(group, house) => {
                MarksScreen::of(&typed_paths(text), group, house.get(), session)
            }
        }
    }

    fn read_file(&self, path: &Path, session: &Session) -> Result<Transition, Problem> {
        match self {
            Self::ClassList(group) => {
                let list = ClassList::from_file(path, Decoding::guessing(session.lang))?;
                ListPreview::of(list, group, session)
            }
            Self::Marks(group, house) => {
                MarksScreen::of(&[path.to_owned()], group, house.get(), session)
            }
        }
    }

    /// A class list's next screen replaces the chooser. For marking, the chooser stays open beneath
    /// it, as there may be more files to mark.
    fn leads_to(&self, next: Transition) -> Transition {
        if matches!(self, Self::ClassList(_)) { next.replacing_top() } else { next }
    }
}

pub(super) struct FileChooser {
    purpose: Purpose,
    folder: PathBuf,
    /// The folder's tables, newest first, and then its folders by name.
    listed: Vec<Listed>,
    /// Narrows the list, or is a path.
    typed: Input,
    /// Ignores the second half of the double click that opened this folder.
    double_click: DoubleClick,
}

#[derive(Clone)]
struct Listed {
    name: String,
    path: PathBuf,
    is_folder: bool,
}

impl FileChooser {
    pub fn new(purpose: Purpose, session: &Session) -> Self {
        let mut chooser = Self {
            purpose,
            folder: PathBuf::new(),
            listed: Vec::new(),
            typed: Input::default(),
            double_click: DoubleClick::from_now(session),
        };
        // Start in the first folder that can be read: the system may deny access to some.
        _ = session.desktop.places.iter().find(|place| chooser.go_to(place).is_ok());
        chooser
    }

    /// The field that opens this screen to mark answers.
    pub fn marking_field<S: 'static>(group: Option<&Group>, session: &Session) -> Field<S> {
        let group = group.cloned();
        Field::of(session.lang, Label::MarkAnswers, Label::AboutMarkAnswers).opens(|_, session| {
            let house = SharedHouse::new(super::usual_house(group.as_ref(), session).into());
            Self::new(Purpose::Marks(group, house), session).screen()
        })
    }

    fn go_to(&mut self, folder: &Path) -> io::Result<()> {
        let entries = folder.read_dir()?.flatten().filter_map(|entry| Listed::of(&entry));
        let order = |it: &Listed| {
            let changed = it.path.metadata().and_then(|about| about.modified()).ok();
            (it.is_folder, Reverse(changed.filter(|_| !it.is_folder)), it.name.to_lowercase())
        };
        self.listed = entries.ordered_by(order).collect();
        self.folder = folder.to_owned();
        self.typed.reset();
        Ok(())
    }

    fn choose(&mut self, path: &Path, session: &Session) -> Result<Transition, Problem> {
        if !path.is_dir() {
            return Ok(self.purpose.leads_to(self.purpose.read_file(path, session)?));
        }
        self.go_to(path)
            .map_err(|error| Problem::InFile(path.to_owned(), Problem::Io(error).into()))?;
        self.double_click = DoubleClick::from_now(session);
        Ok(Transition::Stay)
    }

    /// The file or folder whose whole path has been typed.
    fn typed_path(&self) -> Option<PathBuf> {
        typed_paths(self.typed.value()).pop().filter(|path| path.is_absolute() && path.exists())
    }
}

impl Listed {
    fn of(entry: &DirEntry) -> Option<Self> {
        let path = entry.path();
        let name = name_of(&path);
        let is_folder = path.is_dir();
        let ending = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
        // Excel keeps a file named `~$…` beside a workbook that is open.
        let is_hidden = name.starts_with('.') || name.starts_with("~$");
        let is_table = path.is_file() && ENDINGS.contains(&ending.as_str());
        (!is_hidden && (is_folder || is_table)).then_some(Self { name, path, is_folder })
    }
}

fn name_of(path: &Path) -> String {
    printable(&path.file_name().unwrap_or(path.as_os_str()).to_string_lossy())
}

impl SimpleForm for FileChooser {
    fn heading(&self, _: &Activity, session: &Session) -> Heading {
        match &self.purpose {
            Purpose::ClassList(group) => heading(Label::ClassList, Some(group), session),
            Purpose::Marks(group, _) => heading(Label::MarkAnswers, group.as_ref(), session),
        }
    }

    fn title(&self, _: &Activity, _: &Session) -> String {
        match self.typed.value() {
            "" => name_of(&self.folder),
            // Show only the end of the text, where the user is typing.
            typed => format!("{}_", typed.chars().tail(15).collect::<String>()),
        }
    }

    fn fields(&self, _: &Activity, session: &Session) -> Vec<Field<Self>> {
        let lang = session.lang;
        let about = match self.purpose {
            Purpose::ClassList(_) => lang.label(Label::AboutUseAList),
            Purpose::Marks(..) => lang.label(Label::AboutMarkAnswers),
        };
        let goes_to = |name: &str, path: &Path| {
            let path = path.to_owned();
            Field::<Self>::new(name)
                .about(about)
                .on_enter(move |this, _, session| this.choose(&path, session))
        };
        let sought = self.typed.value().to_lowercase();
        let listed = self.listed.iter().filter(|it| it.name.to_lowercase().contains(&sought));
        let listed = listed
            .map(|it| goes_to(&it.name, &it.path).value(if it.is_folder { "▸" } else { "" }));
        if !sought.is_empty() {
            let typed = self.typed_path().map(|path| goes_to(&name_of(&path), &path));
            return chain!(typed, listed).collect();
        }
        let marking = match &self.purpose {
            Purpose::ClassList(_) => Vec::new(),
            Purpose::Marks(_, house) => vec![
                HouseRulesForm::field(house, lang).about(lang.label(Label::AboutRulesToMarkBy)),
                Field::<Self>::of(lang, Label::MarkFolder, Label::AboutMarkFolder)
                    .on_enter(|this, _, session| this.purpose.read_file(&this.folder, session)),
            ],
        };
        let up =
            self.folder.parent().map(|parent| goes_to(&format!("↑ {}", name_of(parent)), parent));
        let places = session.desktop.places.iter().filter(|&place| *place != self.folder);
        let places = places.map(|place| goes_to(&format!("→ {}", name_of(place)), place));
        chain!(marking, listed, up, places).collect()
    }

    fn intercept(
        &mut self,
        action: &Action,
        _: &mut Activity,
        session: &mut Session,
    ) -> Transition {
        match action {
            Action::Paste(text) => match &typed_paths(text)[..] {
                [path]
                    if path.is_absolute()
                        && path.is_dir()
                        && matches!(self.purpose, Purpose::ClassList(_)) =>
                {
                    self.choose(path, session).into()
                }
                _ => self
                    .purpose
                    .read_text(text, session)
                    .map(|next| self.purpose.leads_to(next))
                    .into(),
            },
            Action::Edit(_) => {
                _ = edit_line(&mut self.typed, action, LONGEST_PATH);
                Transition::Stay
            }
            _ => self.double_click.swallow(action, session),
        }
    }
}
