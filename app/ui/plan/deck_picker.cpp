#include "app/ui/plan/deck_picker.h"

#include "app/common/counting.h"
#include "app/deck/links.h"
#include "app/study/plan/order.h"
#include "app/ui/widgets/elements.h"
#include "app/ui/widgets/layout.h"

#include <QGridLayout>

namespace vivalab::ui {
namespace {

/// The weightiest first.
QStringList decksIn(const study::Syllabus& syllabus) {
    QStringList ids;
    for (const study::CardList& each : study::byDeck(syllabus.cards)) {
        ids << each.first()->deck;
    }
    return ids;
}

} // namespace

DeckPicker::DeckPicker(deck::Library library, QString role, QStringList picked)
    : m_library(std::move(library)),
      m_role(std::move(role)),
      m_picked(std::move(picked)),
      m_summary(named("deckSummary", paragraph({}, "small"))) {
    m_library.decks.removeIf([this](const deck::Deck& each) { return !deck::hasConcepts(m_library, each.id); });
    auto* grid = new QGridLayout;
    grid->setVerticalSpacing(2);
    const int rows = static_cast<int>(m_library.decks.size() + 1) / 2;
    for (int index = 0; index < m_library.decks.size(); ++index) {
        const deck::Deck& each = m_library.decks[index];
        auto* box = named("deck." + each.id, new QCheckBox);
        constexpr int longestShown = 48;
        const QString shown = each.title.size() > longestShown ? each.title.left(longestShown - 1) + "…" : each.title;
        box->setText(QString(shown).replace('&', "&&"));
        box->setProperty("role", "detail");
        box->setAccessibleName(each.title);
        box->setToolTip("<span>" + each.title.toHtmlEscaped() + "</span>");
        box->setMinimumWidth(40);
        connect(box, &QCheckBox::clicked, this, [this, box] {
            // There must be something to study.
            box->setChecked(box->isChecked() || std::ranges::none_of(m_boxes, &QCheckBox::isChecked));
            pick();
        });
        m_boxes[each.id] = box;
        grid->addWidget(box, index % rows, index / rows);
    }
    QWidget* list = frame({}, grid);
    QPushButton* unfold = named("chooseDecks", button("Choose"));
    unfold->setCheckable(true);
    fill(this, column({row({{column({label("Decks", "strong"), m_summary}, 2), 1}, unfold}, 20), list}, 10));
    list->hide();
    connect(unfold, &QPushButton::toggled, list, &QWidget::setVisible);
    refresh();
}

void DeckPicker::setRole(const QString& role) {
    if (std::exchange(m_role, role) != role) {
        m_picked.clear(); // They were picked for another job.
    }
    refresh();
}

QStringList DeckPicker::decksOfRole() const {
    QStringList ids = decksIn(study::syllabusOf(m_library.cards, {.role = m_role}));
    ids.sort();
    return ids;
}

void DeckPicker::pick() {
    m_picked = m_boxes.keys();
    m_picked.removeIf([this](const QString& id) { return !m_boxes[id]->isChecked(); });
    if (m_picked == decksOfRole()) {
        m_picked.clear();
    }
    refresh();
    emit edited();
}

void DeckPicker::refresh() {
    const study::Syllabus syllabus = study::syllabusOf(m_library.cards, {.decks = m_picked, .role = m_role});
    const QStringList studied = decksIn(syllabus);
    for (const auto& [id, box] : m_boxes.asKeyValueRange()) {
        box->setChecked(studied.contains(id));
    }
    const QString first =
        m_role.isEmpty() || studied.isEmpty() ? QString() : ", led by " + m_library.titleOf(studied.first());
    m_summary->setText(
        QString("%1 in %2%3.").arg(counted(syllabus.cards.size(), "card"), counted(studied.size(), "deck"), first));
}

} // namespace vivalab::ui
