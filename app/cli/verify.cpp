#include "app/cli/commands.h"
#include "app/cli/output.h"
#include "app/evidence/verification.h"
#include "app/evidence/wording.h"
#include "app/render/experiment/experiment_plot.h"

#include <QDir>

namespace vivalab::cli {
namespace {

using evidence::Outcome;

struct Trial {
    const deck::Card* card = nullptr;
    const deck::Claim* claim = nullptr;
    evidence::ResolvedClaim resolved;
    std::uint64_t seed = 0;

    QString name() const { return card->id + "/" + claim->id; }
};

QList<Trial> trialsOf(const QList<deck::Card>& selected, std::uint64_t firstSeed, std::uint64_t seedCount) {
    QList<Trial> trials;
    deck::Diagnostics alreadyReported;
    for (const deck::Card& card : selected) {
        for (const deck::Claim& claim : card.claims) {
            const auto resolved = claim.kind == deck::ClaimKind::Simulated
                                      ? evidence::resolveClaim(claim, alreadyReported)
                                      : std::nullopt;
            for (std::uint64_t offset = 0; resolved && offset < seedCount; ++offset) {
                trials.append({&card, &claim, *resolved, firstSeed + offset});
            }
        }
    }
    return trials;
}

/// Empty if the claim passes.
QString faultOf(const Trial& trial, const evidence::Verification& verification, bool needsMargin) {
    const evidence::Experiment& experiment = trial.resolved.experiment;
    if (!verification.holds()) {
        return "does not hold: " + evidence::describeVerdict(experiment, verification.claim).join("; ");
    }
    if (!verification.control) {
        return "has no control, so nothing shows that it can fail";
    }
    if (!verification.controlBreaks()) {
        const evidence::Experiment controlled = experiment.withControl(*trial.resolved.control);
        return "is not broken by its control: " +
               evidence::describeVerdict(controlled, *verification.control).join("; ");
    }
    if (needsMargin && !verification.clearsMargin()) {
        return QString("clears its band by %1 standard errors and its control by %2; each needs %3, so raise 'runs'")
            .arg(evidence::formatNumber(verification.claim.margin),
                 evidence::formatNumber(verification.control->margin))
            .arg(evidence::requiredMargin);
    }
    return {};
}

QJsonArray valuesOf(const evidence::Verdict& verdict) {
    QJsonArray values;
    for (const evidence::Measurement& measurement : verdict.measurements) {
        values.append(jsonNumber(measurement.value));
    }
    return values;
}

QJsonObject trialJson(const Trial& trial, const evidence::Verification& verification) {
    const QJsonArray values = valuesOf(verification.claim);
    const QJsonArray controlValues = verification.control ? valuesOf(*verification.control) : QJsonArray();
    return {{"card", trial.card->id},
            {"claim", trial.claim->id},
            {"seed", static_cast<qint64>(trial.seed)},
            {"value", values.first()},
            {"values", values},
            {"holds", verification.holds()},
            {"margin", jsonNumber(verification.claim.margin)},
            {"control_value", controlValues.isEmpty() ? QJsonValue() : controlValues.first()},
            {"control_values", controlValues},
            {"control_breaks", verification.controlBreaks()},
            {"control_margin", verification.control ? jsonNumber(verification.control->margin) : QJsonValue()}};
}

QString summarize(const evidence::Verdict& verdict) {
    QStringList values;
    for (const evidence::Measurement& measurement : verdict.measurements) {
        values << evidence::formatNumber(measurement.value);
    }
    const char* word = verdict.outcome == Outcome::Holds   ? "holds"
                       : verdict.outcome == Outcome::Fails ? "breaks"
                                                           : "undefined";
    return QString("%1 (%2)").arg(word, values.join(", "));
}

/// The chart that the claim opens with, and the same under its control.
void saveCharts(const Trial& trial, const QDir& folder, int threads) {
    const auto save = [&](evidence::Experiment experiment, const QString& suffix) {
        experiment.seed = trial.seed;
        const engine::BatchResult result = engine::runEnsembles(experiment.requests(), {.threads = threads});
        // An id is the user's text, and must not lead out of the folder.
        const QString name = QUrl::toPercentEncoding(trial.card->id + "." + trial.claim->id + suffix);
        cli::savePlot(render::experimentPlot(experiment, result, trial.resolved.chart), folder.filePath(name));
    };
    if (!folder.mkpath(".")) {
        throw CommandError(Failure, QString("cannot make the folder '%1'").arg(folder.path()));
    }
    save(trial.resolved.experiment, ".png");
    if (trial.resolved.control) {
        save(trial.resolved.experiment.withControl(*trial.resolved.control), ".control.png");
    }
}

} // namespace

ExitCode verify(const Invocation& invocation) {
    constexpr std::uint64_t mostSeeds = 1000;
    const std::uint64_t seedCount = invocation.number("seeds", 1, 1, mostSeeds);
    const int threads = invocation.threads();
    const deck::Library library = invocation.library();
    printDiagnostics(library.diagnostics);
    const QList<deck::Card> selected = invocation.selectedCards(library);
    const QList<Trial> trials = trialsOf(selected, invocation.seed(), seedCount);

    QJsonArray json;
    int failures = 0;
    ProgressLine progress;
    evidence::Verifier verifier(threads);
    for (const Trial& trial : trials) {
        progress.show(QString("%1 of %2: %3").arg(json.size() + 1).arg(trials.size()).arg(trial.name()));
        const evidence::Verification verification = verifier.verify(trial.resolved, trial.seed);
        if (invocation.has("plot") && trial.seed == invocation.seed()) {
            saveCharts(trial, invocation.value("plot"), threads);
        }
        progress.show({});
        json.append(trialJson(trial, verification));
        const QString fault = faultOf(trial, verification, invocation.has("margin"));
        if (!invocation.has("json")) {
            printLine(QString("%1  %2: claim %3, control %4")
                          .arg(fault.isEmpty() ? "ok  " : "FAIL", trial.name(), summarize(verification.claim),
                               verification.control ? summarize(*verification.control) : "missing"));
        }
        if (!fault.isEmpty()) {
            ++failures;
            const QString message =
                QString("at seed %1, claim '%2' %3").arg(QString::number(trial.seed), trial.claim->id, fault);
            printDiagnostics({{trial.claim->where, deck::Severity::Error, message}});
        }
    }
    if (invocation.has("json")) {
        printJson(json);
    } else {
        printLine(QString("Passed: %1 of %2.").arg(trials.size() - failures).arg(trials.size()));
    }
    return failures > 0 || deck::hasErrors(library.diagnostics) ? Failure : Success;
}

} // namespace vivalab::cli
