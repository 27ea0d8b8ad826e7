#pragma once

#include "engine/core/runner.h"

#include <QList>
#include <QString>

namespace vivalab::evidence {

inline constexpr std::uint64_t defaultSeed = 1;

using Overrides = std::map<std::string, engine::ParamValue>;

/// One curve of an experiment: its shared settings with `overrides` on top.
struct Arm {
    QString label;
    Overrides overrides;
    engine::Params labelledFor; ///< The settings that `label` was written about.
};

struct Sweep {
    std::string param;
    std::vector<engine::ParamValue> values;
};

/// One of a claim's expectations, with its names resolved.
struct Check {
    const engine::MetricSpec* metric = nullptr;
    std::optional<double> above;
    std::optional<double> below;
    int arm = 0;
    std::optional<int> over;
    bool slope = false;
};

/// Everything that one chart runs: each arm, at each value of the sweep, repeated over seeds.
struct Experiment {
    Experiment() = default;
    explicit Experiment(const engine::Demo& simulation);

    const engine::Demo* demo = nullptr;
    engine::Params params;
    QList<Arm> arms; ///< The first is the experiment's own.
    std::optional<Sweep> sweep;
    QList<Check> checks;
    int runs = 1;
    std::uint64_t seed = defaultSeed;

    engine::Params paramsOf(int arm) const;

    /// The author's label while it is still true of the arm's settings; otherwise what sets the arm apart, if anything.
    QString labelOf(int arm) const;

    int sweepSize() const { return sweep ? static_cast<int>(sweep->values.size()) : 1; }

    /// The sweep's values as positions on an axis; choices and flags count from 0.
    std::vector<double> sweepPositions() const;
    bool sweepsNumbers() const;

    std::vector<engine::EnsembleRequest> requests() const;

    /// The part of a result of requests() that belongs to one arm and sweep value.
    const engine::EnsembleResult& ensemble(const engine::BatchResult& result, int arm, int sweepIndex = 0) const;

    /// Every arm takes the control, but keeps what it sets itself. Only in the arm under test does the control win.
    Experiment withControl(const Overrides& control) const;
    bool hasControl(const Overrides& control) const;

    /// Takes back what the control set, from the experiment as it was written, and keeps other changes.
    Experiment withoutControl(const Overrides& control, const Experiment& original) const;

    Experiment withSetting(const std::string& param, const engine::ParamValue& value) const;
    Experiment withNextSeed() const;
};

/// A choice as it is written in prose: "leaky-relu" gives "leaky ReLU".
QString describeChoice(const std::string& choice);

/// "Placement: post"
QString describeSetting(const engine::Demo& demo, const std::string& param, const engine::ParamValue& value);

} // namespace vivalab::evidence
