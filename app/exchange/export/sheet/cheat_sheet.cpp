#include "app/exchange/export/sheet/cheat_sheet.h"

#include "app/deck/markdown_scan.h"
#include "app/evidence/live_experiment.h"
#include "app/evidence/resolve.h"
#include "app/evidence/wording.h"
#include "app/exchange/export/sheet/sheet_card.h"
#include "app/exchange/export/sheet/sheet_printer.h"
#include "app/render/experiment/experiment_plot.h"

#include <QSaveFile>

namespace vivalab::exchange {
namespace {

const deck::Claim* chartedClaim(const deck::Card& card) {
    for (const deck::ClaimLink& link : deck::claimLinks(card.basics.text)) {
        const deck::Claim* claim = card.findClaim(link.claim);
        if (claim != nullptr && claim->kind == deck::ClaimKind::Simulated) {
            return claim;
        }
    }
    const auto first = std::ranges::find(card.claims, deck::ClaimKind::Simulated, &deck::Claim::kind);
    return first == card.claims.end() ? nullptr : &*first;
}

Finding notRun(const deck::Claim& claim) {
    return {.claim = claim.text, .verdict = QObject::tr("Not tested: its experiment could not run.")};
}

Finding findingOf(const deck::Claim& claim, const evidence::LiveExperiment& live, const std::string& chart) {
    if (!live.result().complete) {
        return notRun(claim);
    }
    const evidence::Experiment& experiment = live.experiment();
    const evidence::Verdict verdict = evidence::judge(experiment, live.result());
    const QString headline = verdict.outcome == evidence::Outcome::Holds   ? QObject::tr("Holds")
                             : verdict.outcome == evidence::Outcome::Fails ? QObject::tr("Does not hold")
                                                                           : QObject::tr("No verdict");
    return {claim.text, render::experimentPlot(experiment, live.result(), chart), verdict.outcome,
            headline + ". " + evidence::describeVerdict(experiment, verdict).join("; ")};
}

} // namespace

/// Takes each card through three stages: run its claim, set its text, print it.
class CheatSheetExport::Job {
public:
    Job(QList<deck::Card> cards, QString subtitle, const QString& path)
        : m_cards(std::move(cards)), m_subtitle(std::move(subtitle)), m_file(path) {}

    /// Does a little work. At the end it returns the error, which is empty on success.
    std::optional<QString> advance() {
        if (!m_printer) {
            return open();
        }
        if (m_printed == m_cards.size()) {
            m_printer.reset();
            return m_file.commit() ? QString() : fileError();
        }
        const deck::Card& card = m_cards.at(m_printed);
        if (m_card) {
            print();
        } else if (m_running == nullptr) {
            begin(card);
        } else if (!m_live.running()) {
            set(card, findingOf(*std::exchange(m_running, nullptr), m_live, m_chart));
        }
        return std::nullopt;
    }

    double progress() const {
        const double current = m_card ? 1 : m_running != nullptr ? m_live.result().progress : 0;
        return (static_cast<double>(m_printed) + current) / static_cast<double>(m_cards.size());
    }

private:
    std::optional<QString> open() {
        if (m_cards.isEmpty()) {
            return tr("There are no cards to print.");
        }
        if (!m_file.open(QIODevice::WriteOnly)) {
            return fileError();
        }
        m_printer.emplace(m_file, m_subtitle);
        return std::nullopt;
    }

    QString fileError() const { return tr("Cannot save %1: %2.").arg(m_file.fileName(), m_file.errorString()); }

    void begin(const deck::Card& card) {
        const deck::Claim* claim = chartedClaim(card);
        if (claim == nullptr) {
            set(card, std::nullopt);
            return;
        }
        deck::Diagnostics ignored;
        const std::optional<evidence::ResolvedClaim> resolved = evidence::resolveClaim(*claim, ignored);
        if (!resolved) {
            set(card, notRun(*claim));
            return;
        }
        const bool chosen = !resolved->experiment.sweep && !resolved->chart.empty();
        m_chart = chosen ? resolved->chart : render::chartsOf(resolved->experiment).first().id;
        m_running = claim;
        m_live.start(resolved->experiment);
    }

    void set(const deck::Card& card, std::optional<Finding> finding) {
        m_card.emplace(card, static_cast<int>(m_printed + 1), std::move(finding), m_printer->width());
    }

    void print() {
        if (!m_card->awaitsMath()) {
            m_printer->add(m_card->rows());
            m_card.reset();
            ++m_printed;
        }
    }

    const QList<deck::Card> m_cards;
    QString m_subtitle;
    QSaveFile m_file;
    std::optional<SheetPrinter> m_printer;
    qsizetype m_printed = 0;
    evidence::LiveExperiment m_live;
    const deck::Claim* m_running = nullptr;
    std::string m_chart;
    std::optional<SheetCard> m_card;
};

CheatSheetExport::CheatSheetExport(QObject* parent) : QObject(parent) {
    connect(&m_timer, &QTimer::timeout, this, &CheatSheetExport::step);
}

CheatSheetExport::~CheatSheetExport() = default;

void CheatSheetExport::start(const QList<deck::Card>& cards, const QString& subtitle, const QString& path) {
    m_job = std::make_unique<Job>(cards, subtitle, path);
    m_timer.start(std::chrono::milliseconds(10));
}

void CheatSheetExport::step() {
    // Each signal comes last, since its receiver may destroy this.
    if (const std::optional<QString> error = m_job->advance()) {
        m_timer.stop();
        m_job.reset();
        emit finished(*error);
    } else {
        emit progressed(m_job->progress());
    }
}

} // namespace vivalab::exchange
