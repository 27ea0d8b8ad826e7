#include "app/authoring/claim_text.h"

#include "app/common/text.h"
#include "app/deck/yaml/writing.h"
#include "app/evidence/wording.h"

namespace vivalab::authoring {
namespace {

QString fromStd(const std::string& text) {
    return QString::fromStdString(text);
}

QString flowMap(const evidence::Overrides& settings) {
    QStringList pairs;
    for (const auto& [name, value] : settings) {
        pairs << fromStd(name + ": " + engine::formatValue(value));
    }
    return '{' + pairs.join(", ") + '}';
}

evidence::Overrides changedSettings(const evidence::Experiment& experiment) {
    evidence::Overrides changed;
    const engine::Params params = experiment.paramsOf(0);
    for (const engine::ParamSpec& spec : experiment.demo->params) {
        if (params.value(spec.name) != spec.defaultValue) {
            changed[spec.name] = params.value(spec.name);
        }
    }
    return changed;
}

bool isFiller(const QString& line) {
    return line.trimmed().isEmpty() || line.trimmed().startsWith('#');
}

/// The index after the last line from `first` on that `belongs`, with blank lines and outer comments left after it.
qsizetype endOfBlock(const QStringList& lines, qsizetype first, int indent,
                     const std::function<bool(const QString&)>& belongs) {
    qsizetype end = first;
    for (qsizetype index = first; index < lines.size() && (isFiller(lines[index]) || belongs(lines[index])); ++index) {
        // A deeper line that starts with # may be a heading in a block of text.
        if (!isFiller(lines[index]) || (indentOf(lines[index]) > indent && !lines[index].trimmed().isEmpty())) {
            end = index + 1;
        }
    }
    return end;
}

QStringList itemLines(const QString& claim, const deck::Card& card, int indent) {
    QStringList lines = claim.trimmed().split('\n');
    const QString id = lines.front().section(' ', -1);
    QString suffix;
    for (int number = 2; card.findClaim(id + suffix); ++number) {
        suffix = '-' + QString::number(number);
    }
    lines.front() += suffix;
    for (QString& line : lines) {
        line.prepend(QString(indent, ' '));
    }
    return lines;
}

} // namespace

QList<const engine::MetricSpec*> claimableMetrics(const evidence::Snapshot& run) {
    QList<const engine::MetricSpec*> metrics;
    for (const engine::MetricSpec& metric : run.experiment.demo->metrics) {
        const engine::MetricSummary& measured = run.experiment.ensemble(run.result, 0).metrics.at(metric.name);
        if (std::isfinite(measured.mean) && std::isfinite(measured.high - measured.low)) {
            metrics << &metric;
        }
    }
    return metrics;
}

engine::Range bandOf(const evidence::Snapshot& run, const engine::MetricSpec& metric) {
    const engine::MetricSummary& measured = run.experiment.ensemble(run.result, 0).metrics.at(metric.name);
    const double reach = std::max({measured.high - measured.low, 0.1 * std::abs(measured.mean), 1e-9});
    const double step = std::pow(10, std::floor(std::log10(reach)) - 1); // The ends are rounded outward to few digits.
    return {step * std::floor((measured.mean - reach) / step), step * std::ceil((measured.mean + reach) / step)};
}

std::optional<evidence::Overrides> comparedControl(const evidence::Snapshot& run, const engine::MetricSpec& metric) {
    if (run.experiment.arms.size() < 2) {
        return {};
    }
    const double other = run.experiment.ensemble(run.result, 1).metrics.at(metric.name).mean;
    const engine::Range band = bandOf(run, metric);
    return other < band.min || other > band.max ? std::optional(run.experiment.arms[1].overrides) : std::nullopt;
}

QString claimText(const evidence::Snapshot& run, const engine::MetricSpec& metric,
                  std::optional<evidence::Overrides> control) {
    const evidence::Experiment& experiment = run.experiment;
    const engine::Range band = bandOf(run, metric);
    control = control ? control : comparedControl(run, metric);
    const evidence::Overrides changed = changedSettings(experiment);
    const QString value = evidence::formatNumber(experiment.ensemble(run.result, 0).metrics.at(metric.name).mean);

    QStringList lines{"- id: " + fromStd(metric.name).replace('_', '-'),
                      "  text: " + deck::yaml::scalar(fromStd(metric.label) + " is about " + value + '.', 4),
                      "  demo: " + fromStd(experiment.demo->id)};
    if (!changed.empty()) {
        lines << "  params: " + flowMap(changed);
    }
    if (experiment.arms.size() > 1) {
        lines << "  compare:"
              << "    - label: " +
                     deck::yaml::scalar(experiment.labelOf(1).isEmpty() ? "Other" : experiment.labelOf(1), 8)
              << "      params: " + flowMap(experiment.arms[1].overrides);
    }
    lines << "  runs: " + QString::number(experiment.runs);
    if (const engine::ChartSpec* chart = experiment.demo->chartOfSeries(metric.series)) {
        lines << "  chart: " + fromStd(chart->id);
    }
    lines << "  # This band only surrounds the measured " + value + '.' << "  # Replace it with what theory predicts."
          << QString("  expect: {metric: %1, between: [%2, %3]}")
                 .arg(fromStd(metric.name), QString::number(band.min), QString::number(band.max));
    if (control) {
        lines << "  control:" << "    params: " + flowMap(*control);
    } else {
        lines << "  # control:  # the settings that must break it" << "  #   params: {NAME: VALUE}";
    }
    return lines.join('\n') + '\n';
}

std::optional<QString> withClaim(const QString& text, int line, const QString& claim) {
    const Inspection before = inspect(text, {});
    const deck::Card* card = before.cardAt(line);
    if (!card || deck::hasErrors(before.diagnostics)) {
        return {};
    }
    QStringList lines = text.split('\n');
    const int indent = card->where.column - 1;
    const qsizetype start = card->where.line - 1;
    qsizetype end = endOfBlock(lines, start + 1, indent, [indent](const QString& each) {
        return indentOf(each) >= indent && !each.startsWith("---") && !each.startsWith("...");
    });
    const QRegularExpression keyLine(QString(R"(^[ -]{%1}claims: *(\[ *\])?( +#.*| *)$)").arg(indent),
                                     QRegularExpression::CaseInsensitiveOption);
    const qsizetype key = lines.first(end).indexOf(keyLine, start);
    int itemIndent = indent + 2;
    if (key < 0) {
        lines.insert(end++, QString(indent, ' ') + "claims:");
    } else {
        lines[key].remove(QRegularExpression(R"( *\[ *\])"));
        end = endOfBlock(lines, key + 1, indent, [indent](const QString& each) {
            return indentOf(each) > indent || (indentOf(each) == indent && each.mid(indent).startsWith("- "));
        });
        const auto item = std::find_if_not(lines.cbegin() + key + 1, lines.cbegin() + end, isFiller);
        itemIndent = item == lines.cbegin() + end ? itemIndent : static_cast<int>(indentOf(*item));
    }
    const QString result = (lines.first(end) + itemLines(claim, *card, itemIndent) + lines.sliced(end)).join('\n');
    const Inspection after = inspect(result, {});
    const bool added = after.cards.size() == before.cards.size() &&
                       after.cardAt(card->where.line)->claims.size() == card->claims.size() + 1;
    return added ? std::optional(result) : std::nullopt;
}

} // namespace vivalab::authoring
