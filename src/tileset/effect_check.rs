//! Finding the mistakes in an effect before any device sees it.

use naga::front::wgsl::parse_str;
use naga::valid::{Capabilities, ValidationFlags, Validator};

use super::LoadErrorKind;

const FRAME: &str = include_str!("../../shaders/effect.wgsl");
/// The numbers of resources and entry points that `FRAME` declares.
const RESOURCES: usize = 4;
const ENTRY_POINTS: usize = 5;

/// The complete shader for an effect. The effect's source comes first, so that errors have its line
/// numbers.
pub(crate) fn effect_shader(source: &str) -> String {
    format!("{source}\n{FRAME}")
}

pub(super) fn check(source: &str) -> Result<(), LoadErrorKind> {
    let (shader, last_line) = (effect_shader(source), source.lines().count().max(1));
    let mistake = |line: Option<u32>, message: String| match line.map(|line| line as usize) {
        Some(line) if line <= last_line => LoadErrorKind::BadEffect { line, message },
        _ => {
            let message =
                format!("{message}; is `fn effect(pixel: vec2f) -> vec4f` there, and complete?");
            LoadErrorKind::BadEffect { line: last_line, message }
        }
    };
    let module = parse_str(&shader).map_err(|error| {
        mistake(error.location(&shader).map(|it| it.line_number), error.message().to_owned())
    })?;
    Validator::new(ValidationFlags::all(), Capabilities::empty()).validate(&module).map_err(
        |error| {
            // The last span and the innermost cause are the most precise.
            let line = error.spans().last().map(|(span, _)| span.location(&shader).line_number);
            let causes =
                std::iter::successors(Some(&error as &dyn std::error::Error), |it| it.source());
            mistake(line, causes.last().map(ToString::to_string).unwrap_or_default())
        },
    )?;
    let resources = module.global_variables.iter().filter(|(_, it)| it.binding.is_some()).count();
    if (resources, module.entry_points.len(), module.overrides.len())
        != (RESOURCES, ENTRY_POINTS, 0)
    {
        let line = source.lines().position(|line| line.contains('@') || line.contains("override"));
        let message = "an effect cannot have bindings, overrides or entry points of its own".into();
        return Err(LoadErrorKind::BadEffect { line: line.unwrap_or(0) + 1, message });
    }
    Ok(())
}
