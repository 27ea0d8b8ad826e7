#include "app/ui/practice/quiz_view.h"

#include "app/ui/widgets/elements.h"

namespace vivalab::ui {

QuizView::QuizView(Shell& shell, QList<study::QuizItem> items)
    : m_shell(shell), m_library(shell.workspace.library()), m_items(std::move(items)) {
    ask();
}

CardParts QuizView::currentCard() const {
    return CardParts(*m_library.findCard(m_items[m_position].card), m_shell.claimOpener());
}

void QuizView::addStatement(const CardParts& parts) {
    QPushButton* end = onClick(named("end", button("End", "quiet")), this, [this] { emit closed(); });
    content()->addLayout(row({label("Red-flag quiz", "chip"), stretch,
                              label(QString("%1 of %2").arg(m_position + 1).arg(m_items.size()), "small"), end}));
    content()->addLayout(column({eyebrow("You are asked"), parts.prose(parts.card().question, {.muted = true})}, 2));
    content()->addWidget(cardFrame(column(
        {eyebrow("You say"),
         named("statement", parts.prose(m_items[m_position].statement, {.pixelSize = 19, .weight = QFont::DemiBold}))},
        4)));
}

void QuizView::ask() {
    emit m_shell.subjectChanged();
    reset();
    setFocus();
    if (m_position == m_items.size()) {
        QPushButton* done =
            onClick(withKeys(named("done", button("Done", "primary")), confirmKeys()), this, [this] { emit closed(); });
        content()->addLayout(
            row({named("summary", label(QString("%1 of %2 right").arg(m_right).arg(m_items.size()), "title")), stretch,
                 done}));
        content()->addWidget(paragraph("The quiz does not change your schedule.", "muted"));
        return;
    }
    addStatement(CardParts(currentCard().card()));
    QPushButton* sound = withKeys(named("sound", button("1  That's sound", "choice", "check")), {Qt::Key_1});
    QPushButton* costly =
        withKeys(named("costly", button("2  It would cost me the question", "choice", "flag")), {Qt::Key_2});
    content()->addLayout(
        column({onClick(sound, this, [this] { mark(true); }), onClick(costly, this, [this] { mark(false); })}));
}

void QuizView::mark(bool saidSound) {
    const study::QuizItem& item = m_items[m_position];
    const CardParts parts = currentCard();
    const bool right = saidSound == item.sound;
    m_right += right ? 1 : 0;
    reset();
    setFocus();
    addStatement(parts);
    QLabel* outcome = named(
        "quizOutcome",
        label(QString(right ? "✓ Right: " : "✗ No: ") + (item.sound ? "it is sound" : "it is a red flag"), "strong"));
    outcome->setProperty("tone", right ? "good" : "bad");
    content()->addWidget(
        noteFrame(right ? "good" : "bad",
                  column({outcome, item.correction.isEmpty() ? nullptr : parts.prose(item.correction)}, 4)));
    QPushButton* next = onClick(withKeys(named("next", button("Next", "primary")), confirmKeys()), this, [this] {
        ++m_position;
        ask();
    });
    content()->addLayout(row({parts.evidenceLink(item.claim), stretch, next}));
    emit m_shell.claimRequested(parts.card(), item.claim);
}

} // namespace vivalab::ui
