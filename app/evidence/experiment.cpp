#include "app/evidence/experiment.h"

#include <QStringList>

#include <algorithm>
#include <set>

namespace vivalab::evidence {

Experiment::Experiment(const engine::Demo& simulation)
    : demo(&simulation), params(simulation.defaults()), arms({Arm{}}), runs(simulation.defaultRuns) {}

engine::Params Experiment::paramsOf(int arm) const {
    engine::Params result = params;
    for (const auto& [name, value] : arms[arm].overrides) {
        result.set(name, value);
    }
    return result;
}

QString Experiment::labelOf(int arm) const {
    const Arm& own = arms[arm];
    const engine::Params current = paramsOf(arm);
    if (arms.size() == 1) {
        return current == own.labelledFor ? own.label : QString();
    }
    std::set<std::string> contrasted;
    for (const Arm& each : arms) {
        for (const auto& [name, value] : each.overrides) {
            contrasted.insert(name);
        }
    }
    const auto unchanged = [&](const std::string& name) { return current.value(name) == own.labelledFor.value(name); };
    if (!own.label.isEmpty() && std::ranges::all_of(contrasted, unchanged)) {
        return own.label;
    }
    QStringList settings;
    for (const std::string& name : contrasted) {
        settings << describeSetting(*demo, name, current.value(name));
    }
    return settings.join(", ");
}

bool Experiment::sweepsNumbers() const {
    const engine::ParamValue& value = sweep->values.front();
    return std::holds_alternative<int>(value) || std::holds_alternative<double>(value);
}

std::vector<double> Experiment::sweepPositions() const {
    std::vector<double> positions;
    for (const engine::ParamValue& value : sweep->values) {
        if (const int* integer = std::get_if<int>(&value)) {
            positions.push_back(*integer);
        } else if (const double* real = std::get_if<double>(&value)) {
            positions.push_back(*real);
        } else {
            positions.push_back(static_cast<double>(positions.size()));
        }
    }
    return positions;
}

std::vector<engine::EnsembleRequest> Experiment::requests() const {
    std::vector<engine::EnsembleRequest> all;
    for (int arm = 0; arm < arms.size(); ++arm) {
        engine::Params armParams = paramsOf(arm);
        for (int index = 0; index < sweepSize(); ++index) {
            if (sweep) {
                armParams.set(sweep->param, sweep->values[index]);
            }
            all.push_back({.demo = demo, .params = armParams, .seed = seed, .runs = runs});
        }
    }
    return all;
}

const engine::EnsembleResult& Experiment::ensemble(const engine::BatchResult& result, int arm, int sweepIndex) const {
    return result.ensembles.at(arm * sweepSize() + sweepIndex);
}

Experiment Experiment::withControl(const Overrides& control) const {
    Experiment controlled = *this;
    Overrides& tested = controlled.arms[checks.isEmpty() ? 0 : checks.front().arm].overrides;
    for (const auto& [name, value] : control) {
        controlled.params.set(name, value);
        if (tested.contains(name)) {
            tested[name] = value;
        }
    }
    return controlled;
}

bool Experiment::hasControl(const Overrides& control) const {
    const engine::Params tested = paramsOf(checks.isEmpty() ? 0 : checks.front().arm);
    return std::ranges::all_of(control,
                               [&](const auto& setting) { return tested.value(setting.first) == setting.second; });
}

Experiment Experiment::withoutControl(const Overrides& control, const Experiment& original) const {
    Experiment restored = *this;
    restored.arms = original.arms;
    for (const auto& [name, value] : control) {
        restored.params.set(name, original.params.value(name));
    }
    return restored;
}

Experiment Experiment::withSetting(const std::string& param, const engine::ParamValue& value) const {
    Experiment changed = *this;
    changed.params.set(param, value);
    return changed;
}

Experiment Experiment::withNextSeed() const {
    Experiment changed = *this;
    ++changed.seed;
    return changed;
}

QString describeChoice(const std::string& choice) {
    static const QStringList spellings{"1F1B", "Adam",    "AdamW",  "B",     "BF16",  "Cauchy",    "DeepNorm",
                                       "FP16", "FP32",    "FP64",   "GELU",  "GPipe", "He",        "L1",
                                       "L2",   "LSTM",    "Newton", "PCA",   "RBF",   "REINFORCE", "ReLU",
                                       "RMS",  "RMSProp", "RoPE",   "SARSA", "SGD",   "SiLU",      "Xavier"};
    static const QHash<QString, QString> phrases{{"tsne", "t-SNE"},
                                                 {"q-learning", "Q-learning"},
                                                 {"k-means", "k-means"},
                                                 {"plus-plus", "k-means++"},
                                                 {"greedy-plus-plus", "greedy k-means++"},
                                                 {"cross-entropy", "cross-entropy"},
                                                 {"log-normal", "log-normal"},
                                                 {"log-sum-exp", "log-sum-exp"},
                                                 {"encoder-decoder", "encoder-decoder"},
                                                 {"fine-tuned", "fine-tuned"},
                                                 {"depth-scaled", "depth-scaled"},
                                                 {"sqrt-width", "√width"}};
    const QString id = QString::fromStdString(choice);
    QStringList words = id.split('-');
    for (QString& word : words) {
        const auto known = std::ranges::find_if(spellings, [&](const QString& each) { return each.toLower() == word; });
        word = known == spellings.end() ? word : *known;
    }
    return phrases.value(id, words.join(' '));
}

QString describeSetting(const engine::Demo& demo, const std::string& param, const engine::ParamValue& value) {
    const bool* flag = std::get_if<bool>(&value);
    const std::string* choice = std::get_if<std::string>(&value);
    const QString text = flag     ? (*flag ? "on" : "off")
                         : choice ? describeChoice(*choice)
                                  : QString::fromStdString(engine::formatValue(value));
    return QString::fromStdString(demo.findParam(param)->label) + ": " + text;
}

} // namespace vivalab::evidence
