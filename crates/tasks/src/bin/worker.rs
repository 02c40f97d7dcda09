//! The worker's side: it announces its build, then answers each task in turn. The page sends it the
//! parts that a task needs before that task.

use std::cell::RefCell;

use gloo_events::EventListener;
use js_sys::{Array, Object, Reflect, Uint8Array, WebAssembly};
use parts::part;
use tasks::{
    BUILD_ID, Executor, FileTask, Kind, LessonTask, Library, LossesTask, OpenFiles, ScoreCache,
    StudyTask, TaggingTask, TextModels, reply,
};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{DedicatedWorkerGlobalScope, FileReaderSync, MessageEvent};

#[cfg(target_family = "wasm")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

/// A panic here reaches the page as the worker's error event, and the pool replaces the worker.
fn main() {
    console_error_panic_hook::set_once();
    let scope: DedicatedWorkerGlobalScope = js_sys::global().unchecked_into();
    let (page, mut executor, mut attachment) = (scope.clone(), Executor::new(ON_DEMAND), None);
    let answer = move |event: &web_sys::Event| {
        let message = event.unchecked_ref::<MessageEvent>().data();
        if let Some(module) = message.dyn_ref() {
            return link(module).expect("a part fits its worker");
        }
        if message.is_instance_of::<Array>() {
            return attachment = Some(message.unchecked_into());
        }
        let reply = match Kind::of(&Uint8Array::new(&message).to_vec()) {
            (Kind::Playground, task) => reply(task, |task| executor.run(task)),
            (Kind::Losses, task) => run_losses(task),
            (Kind::Study, task) => run_studies(task),
            (Kind::Files, task) => run_files(task, attachment.take()),
            (Kind::ExampleText, task) => run_example_text(task, attachment.as_ref()),
            (Kind::OwnText, task) => run_own_text(task, attachment.take()),
            (Kind::ExampleScores, task) => run_example_scores(task, attachment.as_ref()),
            (Kind::OwnScores, task) => run_own_scores(task, attachment.as_ref()),
            (Kind::Lesson, task) => read_lesson(task),
            (Kind::Poll, task) => read_poll(task),
            (Kind::Tagging, task) => run_tagger(task, attachment.as_ref()),
        };
        let reply = Uint8Array::from(&reply[..]);
        page.post_message_with_transfer(&reply, &Array::of1(&reply.buffer()))
            .expect("bytes can be posted");
    };
    EventListener::new(&scope, "message", answer).forget();
    scope.post_message(&BUILD_ID.into()).expect("text can be posted");
}

fn link(part: &WebAssembly::Module) -> Result<(), JsValue> {
    let imports = Object::new();
    Reflect::set(&imports, &parts::CORE.into(), &wasm_bindgen::exports())?;
    WebAssembly::Instance::new(part, &imports).map(drop)
}

const ON_DEMAND: Library = Library {
    fit: |trainer, method, options| {
        let basic = trainer.fit_basic(method, options);
        basic.unwrap_or_else(|| (whole_library().fit)(trainer, method, options))
    },
    risk_under: |world, loss, model| (whole_library().risk_under)(world, loss, model),
    look_inside: |model| (whole_library().look_inside)(model),
};

part! {
    fn whole_library() -> Library {
        Library::WHOLE
    }
}

part! {
    fn run_losses(task: &[u8]) -> Vec<u8> {
        reply(task, LossesTask::run)
    }
}

part! {
    fn run_studies(task: &[u8]) -> Vec<u8> {
        reply(task, StudyTask::run)
    }
}

part! {
    fn read_lesson(task: &[u8]) -> Vec<u8> {
        reply(task, LessonTask::run)
    }
}

part! {
    fn read_poll(task: &[u8]) -> Vec<u8> {
        reply(task, tasks::PollTask::run)
    }
}

part! {
    fn run_tagger(task: &[u8], attachment: Option<&Array>) -> Vec<u8> {
        reply(task, |_: &TaggingTask| TaggingTask::run(&attachment.map(contents_of).unwrap_or_default()))
    }
}

/// The readers of files call this part themselves.
#[allow(dead_code)]
mod on_demand {
    use multilabel::formats::{ParquetTable, Problem, read_parquet};

    parts::part! {
        fn parquet_reader(bytes: &[u8], room: &mut usize) -> Result<ParquetTable, Problem> {
            read_parquet(bytes, room)
        }
    }
}

thread_local! {
    static FILES: RefCell<Option<OpenFiles>> = const { RefCell::new(None) };
    static TEXT: RefCell<TextModels> = RefCell::default();
    static SCORES: RefCell<ScoreCache> = RefCell::default();
}

part! {
    fn run_files(task: &[u8], attachment: Option<Array>) -> Vec<u8> {
        with_files(attachment, |files| reply(task, |task: &FileTask| task.run(files)))
    }
}

part! {
    fn run_example_text(task: &[u8], attachment: Option<&Array>) -> Vec<u8> {
        TEXT.with_borrow_mut(|models| reply(task, |task| models.run_example(task, &|number| numbered(attachment, number))))
    }
}

part! {
    fn run_own_text(task: &[u8], attachment: Option<Array>) -> Vec<u8> {
        with_files(attachment, |files| TEXT.with_borrow_mut(|models| reply(task, |task| models.run_own(task, files))))
    }
}

part! {
    fn run_example_scores(task: &[u8], attachment: Option<&Array>) -> Vec<u8> {
        SCORES.with_borrow_mut(|scores| reply(task, |task| scores.run_example(task, &|number| numbered(attachment, number))))
    }
}

part! {
    fn run_own_scores(task: &[u8], attachment: Option<&Array>) -> Vec<u8> {
        SCORES.with_borrow_mut(|scores| reply(task, |task| scores.run_own(task, &|number| numbered(attachment, number))))
    }
}

/// The bytes of the attached file that has this number for its name.
fn numbered(attachment: Option<&Array>, number: u32) -> Vec<u8> {
    let mut files = attachment
        .into_iter()
        .flat_map(|files| files.iter().skip(1))
        .map(web_sys::File::unchecked_from_js);
    files
        .find(|file| file.name() == number.to_string())
        .map(|file| bytes_of(&file))
        .unwrap_or_default()
}

/// A slice at a time, so that a large file is not in memory twice.
fn bytes_of(file: &web_sys::File) -> Vec<u8> {
    const SLICE: usize = 1 << 22;
    let (reader, mut bytes) =
        (FileReaderSync::new().expect("workers can read files"), vec![0; file.size() as usize]);
    for (start, room) in (0..).step_by(SLICE).zip(bytes.chunks_mut(SLICE)) {
        let slice = file.slice_with_i32_and_i32(start, start + room.len() as i32);
        let buffer = slice
            .and_then(|slice| reader.read_as_array_buffer(&slice))
            .expect("the page's copy of a file is readable");
        Uint8Array::new(&buffer).copy_to(room);
    }
    bytes
}

fn with_files<T>(attachment: Option<Array>, run: impl FnOnce(Option<&mut OpenFiles>) -> T) -> T {
    if let Some(attachment) = attachment {
        FILES.set(Some(open_files(attachment)));
    }
    FILES.with_borrow_mut(|files| run(files.as_mut()))
}

fn open_files(attachment: Array) -> OpenFiles {
    let id = attachment.get(0).as_f64().unwrap_or(0.0) as u32;
    OpenFiles::fetched_by(id, move || contents_of(&attachment))
}

/// An attachment is a number and then files.
fn contents_of(attachment: &Array) -> Vec<(String, Vec<u8>)> {
    let read = |file: web_sys::File| (file.name(), bytes_of(&file));
    attachment.iter().skip(1).map(JsCast::unchecked_into).map(read).collect()
}
