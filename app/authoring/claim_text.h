#pragma once

#include "app/authoring/inspection.h"
#include "app/evidence/live_experiment.h"

namespace vivalab::authoring {

/// The metrics of a complete run that a claim can be made on: those that came out finite.
QList<const engine::MetricSpec*> claimableMetrics(const evidence::Snapshot& run);

/// A placeholder around what a complete run measured, wide enough that another seed should stay inside.
engine::Range bandOf(const evidence::Snapshot& run, const engine::MetricSpec& metric);

/// The settings of the arm that the run is compared with, if that leaves the band.
std::optional<evidence::Overrides> comparedControl(const evidence::Snapshot& run, const engine::MetricSpec& metric);

/// A complete run as one item of `claims`, with a comment on its band. Without `control` it takes the compared one, if
/// any.
QString claimText(const evidence::Snapshot& run, const engine::MetricSpec& metric,
                  std::optional<evidence::Overrides> control = {});

/// The text with the claim added to the card at that line, under an id that the card does not use yet. Nothing else in
/// it changes. Gives nothing if the text has an error, or the card is written so that lines cannot be added to it.
std::optional<QString> withClaim(const QString& text, int line, const QString& claim);

} // namespace vivalab::authoring
