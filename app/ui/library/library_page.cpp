#include "app/ui/library/library_page.h"

#include "app/deck/card_json.h"
#include "app/deck/links.h"
#include "app/study/plan/card_filter.h"
#include "app/study/practice/practice_session.h"
#include "app/ui/card/card_links.h"
#include "app/ui/card/card_list.h"
#include "app/ui/card/card_sections.h"
#include "app/ui/library/problem_list.h"
#include "app/ui/library/replacement_note.h"
#include "app/ui/style/dressing.h"
#include "app/ui/transfer/export_dialog.h"
#include "app/ui/widgets/choice_bar.h"
#include "app/ui/widgets/elements.h"
#include "app/ui/widgets/entry_rows.h"
#include "app/ui/widgets/reading_column.h"

#include <QScrollBar>

namespace vivalab::ui {

LibraryPage::LibraryPage(Shell& shell)
    : m_shell(shell),
      m_library(shell.workspace.library()),
      m_search(named("search", searchField("Search questions and answers"))),
      m_deck(named("deckFilter", comboBox("Deck"))),
      m_kind(named("kindFilter", comboBox("Kind of card"))),
      m_count(named("cardCount", label({}, "small"))),
      m_practiseAll(named("practiseListed", button("Practise these", "link"))),
      m_list(named("cards", new CardList(m_library))),
      m_reader(new ReadingColumn),
      m_problems(named("problems", button("Problems", {}, "warning"))) {
    steerFrom(m_search, m_list);
    // In the order of CardFilter::Kind.
    m_kind->addItems({"All cards", "Core set", "Set aside", "Unseen", "Learning", "Ready", "Due", "Easy", "Medium",
                      "Hard", "Runs live", "Nothing to run"});
    for (QComboBox* filter : {m_deck, m_kind}) {
        filter->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        connect(filter, &QComboBox::activated, this, [this] { search(); });
    }
    QPushButton* write = onClick(named("newCard", button("New card", "link", "plus")), this,
                                 [this] { emit m_shell.newCardRequested({}, {}); });
    QPushButton* take = onClick(named("exportListed", iconButton("export", "Export these cards")), this,
                                [this] { openExportDialog(m_shell.workspace, m_list->cards(), m_listPane); });
    m_listPane = frame("list",
                       column({row({label("Library", "title"), stretch, write, take}, 0),
                               m_search,
                               row({{m_deck, 3}, {m_kind, 2}}, 6),
                               m_problems,
                               row({m_count, stretch, m_practiseAll}),
                               {m_list, 1}},
                              8),
                       {16, 18, 12, 0});
    fixWidth(m_listPane, 340);
    dress(m_listPane);
    dress(m_reader->verticalScrollBar());
    m_reader->setFrameShape(QFrame::NoFrame);
    connect(&Appearance::shared(), &Appearance::zoomChanged, this, &LibraryPage::fitPanes);
    fill(this, row({m_listPane, {m_reader, 1}}, 0));
    setFocusProxy(m_search);

    onClick(m_practiseAll, this, [this] { emit m_shell.practiceRequested(study::sessionOfCards(m_list->cards())); });
    connect(m_search, &QLineEdit::textChanged, this, [this] {
        // The list follows each key. The card waits for a pause, or it would jump about.
        const QSignalBlocker notYet(m_list);
        search(Keep::Nothing);
        m_afterTyping.start();
    });
    m_afterTyping.setSingleShot(true);
    m_afterTyping.setInterval(150);
    connect(&m_afterTyping, &QTimer::timeout, this, &LibraryPage::showCurrent);
    connect(m_list, &CardList::currentCardChanged, this, &LibraryPage::showCurrent);
    connect(m_list, &CardList::clicked, this, &LibraryPage::showCurrent);
    onClick(m_problems, this, [this] { showProblems(); });
    connect(&shell.workspace, &study::Workspace::cardsChanged, this, &LibraryPage::followCards);
    followCards();
}

void LibraryPage::listDecks() {
    const QVariant chosen = m_deck->currentData();
    m_deck->clear();
    m_deck->addItem("All decks");
    for (const deck::Deck& each : m_library.decks) {
        m_deck->addItem(each.title, each.id);
    }
    m_deck->setCurrentIndex(std::max(0, m_deck->findData(chosen)));
}

void LibraryPage::followCards() {
    const bool stayOnProblems = m_showingProblems && !m_library.diagnostics.isEmpty();
    m_problems->setText(counted(m_library.diagnostics.size(), "problem") + " in card files");
    m_problems->setVisible(!m_library.diagnostics.isEmpty());
    listDecks();
    const int place = m_list->verticalScrollBar()->value();
    search();
    m_list->doItemsLayout();
    m_list->verticalScrollBar()->setValue(place);
    if (stayOnProblems) {
        showProblems();
    }
}

void LibraryPage::focusSearch() {
    m_search->setFocus();
    m_search->selectAll();
}

QString LibraryPage::subject() const {
    return m_list->currentCard() ? m_list->currentCard()->id : QString();
}

void LibraryPage::revisit(const QString& cardId) {
    m_list->select(cardId);
    if (subject() == cardId) {
        showCurrent();
        return;
    }
    showOnly(study::CardFilter::Kind::Any);
    m_list->select(cardId);
    showCurrent();
}

void LibraryPage::showOnly(study::CardFilter::Kind kind) {
    m_search->clear();
    m_deck->setCurrentIndex(0);
    m_kind->setCurrentIndex(static_cast<int>(kind));
    search();
}

void LibraryPage::search(Keep keep) {
    const study::Workspace& workspace = m_shell.workspace;
    const auto kind = static_cast<study::CardFilter::Kind>(m_kind->currentIndex());
    const QStringList core = kind == study::CardFilter::Kind::Core ? workspace.coreSet() : QStringList();
    const study::CardFilter filter{m_deck->currentData().toString(), kind, {core.begin(), core.end()}};
    QList<int> found = workspace.search(m_search->text());
    found.removeIf([&, today = workspace.today()](int index) {
        return !filter.allows(m_library.cards[index], workspace.history(), today, workspace.settings());
    });
    const qsizetype exercises =
        std::ranges::count_if(found, [this](int index) { return m_library.cards[index].isSetExercise(); });
    m_count->setText(exercises == 0 ? counted(found.size(), "card")
                     : exercises == found.size()
                         ? counted(exercises, "exercise")
                         : counted(found.size() - exercises, "card") + ", " + counted(exercises, "exercise"));
    m_practiseAll->setEnabled(!found.isEmpty());
    const bool searching = !m_search->text().trimmed().isEmpty();
    m_matches.clear();
    m_list->setDetail(searching ? std::bind_front(&LibraryPage::passageOf, this) : CardList::Describe());
    m_list->setCards(found, !searching, searching && keep == Keep::Nothing);
}

/// Found when it is first shown, since only a few rows are.
deck::Match LibraryPage::matchIn(const deck::Card& card) {
    constexpr int wordsInARow = 7;
    if (!m_matches.contains(card.id)) {
        const deck::Card* live = m_search->text().trimmed().isEmpty() ? nullptr : m_library.findCard(card.id);
        m_matches[card.id] =
            live ? m_shell.workspace.cards()
                       .index()
                       .match(static_cast<int>(live - m_library.cards.constData()), m_search->text(), wordsInARow)
                       .value_or(deck::Match())
                 : deck::Match();
    }
    return m_matches[card.id];
}

QString LibraryPage::passageOf(const deck::Card& card) {
    const deck::Match match = matchIn(card);
    return match.place.field == u"question" || match.place.field == u"title" || match.excerpt.isEmpty()
               ? m_library.titleOf(card.deck)
               : match.excerpt;
}

void LibraryPage::showCurrent() {
    const deck::Card* card = m_list->currentCard();
    QJsonObject next = card ? deck::toJson(*card) : QJsonObject();
    next["file"] = card ? card->where.file : QString();
    const bool replaces = card && m_library.replaced.contains(card->id);
    m_showingOriginal = m_showingOriginal && replaces && m_shown.value("id") == card->id;
    next["original"] = m_showingOriginal;
    const deck::Match match = card ? matchIn(*card) : deck::Match();
    next["match"] = match.place.field + QString::number(match.place.index) + match.words.join(' ');
    const QJsonObject before = std::exchange(m_shown, next);
    if (before == next) {
        return;
    }
    m_showingProblems = false;
    before.value("id") == next.value("id") && before.value("match") == next.value("match") ? m_reader->resetInPlace()
                                                                                           : m_reader->reset();
    if (isVisible()) {
        emit m_shell.subjectChanged();
    }
    if (!card) {
        m_reader->content()->addWidget(
            dressed(frame({}, column({label("No card matches", "heading"),
                                      paragraph("Try fewer words or other ones, and check both filters.", "muted")}))));
        return;
    }
    const CardParts parts(m_showingOriginal ? m_library.replaced.value(card->id) : *card, m_shell.claimOpener());
    auto* list = new GradualList;
    list->dressEachItem();
    list->add([&] { return headerOf(parts); });
    addWholeCard(*list, parts, match);
    if (!deck::relatedCards(m_library, *card).isEmpty()) {
        list->addHeading("Related cards");
        list->add([this, parts] { return cardLinks(m_shell, deck::relatedCards(m_library, parts.card())); });
    }
    m_reader->content()->addWidget(list);
}

QWidget* LibraryPage::headerOf(const CardParts& parts) {
    const deck::Card& card = parts.card();
    QPushButton* practise =
        onClick(named("practiseCard", button("Practise", "primary", "practice")), this,
                [this, parts] { emit m_shell.practiceRequested(study::sessionOfCards({parts.card()})); });
    // Its line may move while its text stays.
    QPushButton* edit = onClick(named("editCard", button("Edit", "quiet", "write")), this, [this] {
        if (const deck::Card* current = m_list->currentCard()) {
            emit m_shell.editRequested(current->where);
        }
    });
    practise->setDisabled(m_showingOriginal);
    edit->setDisabled(m_showingOriginal || (card.kind == deck::Kind::Code && card.bundled)); // A copy could not be run.
    return frame({}, column({row({cardHeading(m_library, card), stretch, withKeys(edit, {Qt::Key_F2}), practise}),
                             noteOnReplacement(), parts.question(),
                             card.tags.isEmpty() ? nullptr : paragraph(card.tags.join("  ·  "), "small"),
                             asideChoices(card.id)}));
}

QLayout* LibraryPage::asideChoices(const QString& cardId) {
    using enum study::SetAside::Reason;
    auto* choices = new ChoiceBar("aside", {"Ask me", "I know this", "Not for me"});
    const auto follow = [this, choices, cardId] {
        const QMap<QString, study::SetAside>& aside = m_shell.workspace.settings().aside;
        choices->setCurrent(!aside.contains(cardId) ? 0 : aside[cardId].reason == Known ? 1 : 2);
    };
    follow();
    connect(&m_shell.workspace, &study::Workspace::changed, choices, follow);
    connect(choices, &ChoiceBar::chosen, this, [this, cardId](int index) {
        m_shell.workspace.setAside(cardId, index == 0 ? std::nullopt : std::optional(index == 1 ? Known : NotForMe));
    });
    return row({choices, stretch});
}

QWidget* LibraryPage::noteOnReplacement() {
    const deck::Card& card = *m_list->currentCard();
    const auto original = m_library.replaced.constFind(card.id);
    if (original == m_library.replaced.cend()) {
        return nullptr;
    }
    study::LiveLibrary& cards = m_shell.workspace.cards();
    const ReplacementActions actions{.turn =
                                         [this] {
                                             m_showingOriginal = !m_showingOriginal;
                                             showCurrent();
                                         },
                                     .accepted = [&cards] { cards.refresh(); }};
    return m_showingOriginal
               ? originalNote(card, *original, actions)
               : replacementNote(card, *original, cards.originalOf(card.where.file) == original->where.file, actions);
}

void LibraryPage::showProblems() {
    m_shown = {};
    m_showingProblems = true;
    m_reader->reset();
    if (isVisible()) {
        emit m_shell.subjectChanged();
    }
    m_reader->content()->addWidget(dressed(problemList(m_shell)));
}

void LibraryPage::resizeEvent(QResizeEvent* /*event*/) {
    fitPanes();
}

void LibraryPage::fitPanes() {
    // Beside open evidence there may be room for the text only.
    constexpr int widthForBoth = 820;
    m_listPane->setVisible(width() >= Appearance::shared().scaled(widthForBoth));
}

void LibraryPage::showEvent(QShowEvent* /*event*/) {
    // Practice changes which cards are new or due.
    if (m_kind->currentIndex() > 0) {
        search();
    }
}

} // namespace vivalab::ui
