#include "app/ui/evidence/evidence_pane.h"

#include "app/evidence/recorded.h"
#include "app/markdown/plain_text.h"
#include "app/ui/evidence/claim_experiment.h"
#include "app/ui/evidence/recorded_evidence.h"
#include "app/ui/style/appearance.h"
#include "app/ui/widgets/elements.h"

#include <QScrollBar>

namespace vivalab::ui {
namespace {

QString keyOf(const deck::Card& card, const deck::Claim& claim) {
    return card.id + "/" + claim.id;
}

QWidget* heading(const CardParts& parts, const deck::Claim& claim) {
    return named("claimText", parts.prose(claim.text, {.weight = QFont::DemiBold}));
}

QWidget* atTop(std::initializer_list<Part> parts) {
    return frame({}, column({column(parts, 10), stretch}));
}

QWidget* citation(const deck::Card& card, const deck::Claim& claim) {
    const auto listed = std::ranges::find(card.sources, claim.source, &deck::Source::url);
    const deck::Source source = listed == card.sources.end() ? deck::Source{claim.source, claim.source} : *listed;
    return atTop({paragraph("A small simulation cannot show this, so Vivalab does not test it. It rests on:", "muted"),
                  noteFrame({}, column({sourceLink(source)}))});
}

QWidget* cannotRun(const deck::Diagnostics& diagnostics) {
    QBoxLayout* lines = column({label("This claim cannot run", "strong")});
    for (const deck::Diagnostic& diagnostic : diagnostics) {
        lines->addWidget(paragraph(deck::formatDiagnostic(diagnostic), "detail"));
    }
    return atTop({noteFrame("bad", lines)});
}

QWidget* predictionOutcome(const deck::Prediction& asked, const QString& predicted) {
    const bool right = predicted == asked.answer;
    const QString text = right ? QString("You predicted it: %1").arg(markdown::plainText(predicted))
                               : QString("You predicted “%1”. The answer: %2")
                                     .arg(markdown::plainText(predicted), markdown::plainText(asked.answer));
    QLabel* outcome = named("predictionOutcome", paragraph(text, "small"));
    outcome->setProperty("tone", right ? "good" : "warning");
    return outcome;
}

} // namespace

EvidencePane::EvidencePane()
    : m_kind(named("claimKind", label({}, "chip"))),
      m_digitNote(named("digitNote", paragraph("Digits do not grade while evidence is open. Esc closes it.", "small"))),
      m_scroll(new QScrollArea),
      m_content(column({}, 8)) {
    setProperty("role", "pane");
    followScale(this, 440, [this](int width) { setMinimumWidth(width); });
    m_scroll->setWidgetResizable(true);
    m_scroll->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_scroll->setFocusPolicy(Qt::ClickFocus);
    m_scroll->setWidget(frame({}, m_content, {20, 0, 20, 12}));
    QPushButton* close = withKeys(named("closeEvidence", iconButton("close", "Close the evidence")), {Qt::Key_Escape});
    QBoxLayout* header = row({eyebrow("Evidence"), m_kind, stretch, onClick(close, this, [this] { dismiss(); })});
    header->setContentsMargins(20, 10, 12, 2);
    m_digitNote->setProperty("tone", "warning");
    m_digitNote->setContentsMargins(20, 0, 20, 8);
    fill(this, column({header, m_digitNote, {m_scroll, 1}}, 0));
    hide();
}

void EvidencePane::open(const deck::Card& card, const deck::Claim& claim) {
    const CardParts parts(card);
    if (QWidget* focus = window()->focusWidget(); !isAncestorOf(focus)) {
        m_opener = focus;
    }
    m_kind->setText(kindOfClaim(claim));
    if (isHidden()) {
        show();
        window()->installEventFilter(this);
        emit toggled(true);
    }
    deck::Diagnostics problems;
    if (claim.kind == deck::ClaimKind::Cited) {
        present(heading(parts, claim), nullptr, citation(card, claim));
    } else if (claim.kind == deck::ClaimKind::Recorded) {
        const std::optional<models::Reading> reading = evidence::resolveRecording(claim, problems);
        present(heading(parts, claim), nullptr,
                reading ? recordedEvidence(*reading, claim.chart.text) : cannotRun(problems));
    } else if (const auto resolved = evidence::resolveClaim(claim, problems); !resolved) {
        present(heading(parts, claim), nullptr, cannotRun(problems));
    } else if (claim.predict && !m_predicted.contains(keyOf(card, claim))) {
        // The claim itself would give the answer away.
        present(nullptr, nullptr, prediction(parts, claim, *resolved));
    } else {
        runExperiment(parts, claim, *resolved, {});
    }
}

// While the pane is open, digits belong to it wherever the keyboard is. They would otherwise grade the card beside it.
// A field that is being typed in takes its keys before they get as far as the window.
bool EvidencePane::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() != QEvent::ShortcutOverride && event->type() != QEvent::KeyPress) {
        return false;
    }
    const auto* key = static_cast<QKeyEvent*>(event);
    if (key->key() < Qt::Key_1 || key->key() > Qt::Key_9 || key->modifiers().testFlag(Qt::ControlModifier)) {
        return false;
    }
    if (event->type() == QEvent::KeyPress) {
        takeDigit(key->key() - Qt::Key_1);
    }
    event->accept();
    return true;
}

void EvidencePane::takeDigit(int index) {
    const auto* asking = findChild<QPushButton*>("skipPrediction");
    if (!asking || !asking->isVisible()) {
        m_digitNote->show();
    } else if (auto* option = asking->parent()->findChild<QPushButton*>("prediction." + QString::number(index))) {
        option->click();
    }
}

void EvidencePane::dismiss() {
    if (!isHidden()) {
        const bool hadFocus = isAncestorOf(window()->focusWidget());
        clear(m_content);
        hide();
        window()->removeEventFilter(this);
        emit toggled(false);
        if (hadFocus && m_opener && m_opener->isVisible()) {
            m_opener->setFocus();
        }
    }
}

QWidget* EvidencePane::prediction(const CardParts& parts, const deck::Claim& claim,
                                  const evidence::ResolvedClaim& resolved) {
    const auto choosing = [=, this](QPushButton* target, const QString& choice) {
        return onClick(target, this, [=, this] { runExperiment(parts, claim, resolved, choice); });
    };
    QBoxLayout* content = column({eyebrow("Predict first"), parts.prose(claim.predict->question)}, 8);
    for (const QString& choice : claim.predict->choices) {
        QPushButton* option = named(
            "prediction." + QString::number(content->count() - 2),
            wrappingButton(QString::number(content->count() - 1) + "   " + markdown::plainText(choice), "choice"));
        zoomFont(option->findChild<QLabel*>(), 14);
        content->addWidget(choosing(option, choice));
    }
    content->addLayout(row({stretch, choosing(named("skipPrediction", button("Skip, and run it", "link")), {})}));
    QFrame* box = noteFrame("accent", content);
    content->setContentsMargins(16, 16, 16, 10);
    return atTop({box});
}

void EvidencePane::runExperiment(const CardParts& parts, const deck::Claim& claim,
                                 const evidence::ResolvedClaim& resolved, const QString& predicted) {
    m_predicted.insert(keyOf(parts.card(), claim));
    present(heading(parts, claim), predicted.isEmpty() ? nullptr : predictionOutcome(*claim.predict, predicted),
            new ClaimExperiment(parts, claim, resolved));
}

void EvidencePane::present(QWidget* title, QWidget* note, QWidget* body) {
    // Tab then leads straight to the pane's own controls.
    m_scroll->setFocus();
    m_digitNote->hide();
    clear(m_content);
    m_content->addLayout(column({title, note, {body, 1}}), 1);
    m_scroll->verticalScrollBar()->setValue(0);
}

} // namespace vivalab::ui
