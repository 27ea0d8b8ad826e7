#include "app/ui/practice/mode_menu.h"

#include "app/deck/links.h"
#include "app/study/practice/practice_session.h"
#include "app/ui/card/card_parts.h"
#include "app/ui/practice/exercise_menu.h"
#include "app/ui/practice/mode_card.h"
#include "app/ui/widgets/choice_bar.h"
#include "app/ui/widgets/elements.h"
#include "app/ui/widgets/figures.h"

#include <QCheckBox>
#include <QLineEdit>
#include <QRandomGenerator>

namespace vivalab::ui {
namespace {

constexpr int quizLength = 10;

/// Each entry's data is a deck's id or a tag, behind a prefix that says which.
QComboBox* groupBox(const deck::Library& library) {
    QComboBox* groups = named("group", comboBox("Deck or tag"));
    groups->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    groups->addItem("All decks");
    for (const deck::Deck& each : library.decks) {
        if (deck::hasConcepts(library, each.id)) {
            groups->addItem(each.title, "deck:" + each.id);
        }
    }
    for (const QString& tag : deck::commonTags(library)) {
        groups->addItem("Tag: " + tag, "tag:" + tag);
    }
    return groups;
}

QList<deck::Card> matching(const study::Workspace& workspace, const QString& group, const QString& query) {
    QList<deck::Card> cards;
    for (const int index : workspace.search(query)) {
        const deck::Card& card = workspace.library().cards[index];
        if (card.isConcept() && (group.isEmpty() || group == "deck:" + card.deck ||
                                 (group.startsWith("tag:") && card.tags.contains(group.section(':', 1))))) {
            cards << card;
        }
    }
    return cards;
}

QString describeWeakSpots(const study::Session& weak, const study::History& history) {
    const qsizetype learning = std::ranges::count(weak.turns, study::State::Learning,
                                                  [&](const study::Turn& turn) { return history.stateOf(turn.card); });
    const qsizetype ready = weak.turns.size() - learning;
    QStringList parts;
    if (learning > 0) {
        parts << counted(learning, "card") + " that you are still learning";
    }
    if (ready > 0) {
        parts << counted(ready, "ready card") + " that you are likeliest to forget";
    }
    return parts.isEmpty() ? "Grade a few cards first." : parts.join(", then ") + '.';
}

} // namespace

void ModeMenu::build() {
    // In the order of deck::Kind, and then the mock.
    auto* tabs =
        new ChoiceBar("round", {"Concepts", "Design", "Estimates", "Debugging", "Coding", "Projects", "Mock interview"},
                      ChoiceBar::Look::Tabs);
    tabs->setCurrent(m_tab);
    m_modes = column({}, 10);
    content()->addLayout(column({label("Practice", "title"), interrupted(), tabs, m_modes}, 10));
    connect(tabs, &ChoiceBar::chosen, this, [this](int index) {
        m_tab = index;
        showTab();
    });
    showTab();
}

void ModeMenu::showTab() {
    clear(m_modes);
    if (m_tab == 0) {
        m_modes->addLayout(conceptModes());
    } else if (m_tab < deck::kindNames().size()) {
        m_modes->addWidget(exerciseMenu(m_shell, static_cast<deck::Kind>(m_tab), [this] { emit projectWanted(); }));
    } else {
        m_modes->addWidget(mockInterview());
    }
}

QLayout* ModeMenu::conceptModes() {
    const study::Plan plan = m_shell.workspace.plan();
    const study::Session weak = study::weakSpotsSession(m_shell.workspace);
    QWidget* daily = starter("startDaily", !plan.queue.isEmpty(), study::dailySession);
    QWidget* weakest =
        starter("startWeak", !weak.turns.isEmpty(), [this] { return study::weakSpotsSession(m_shell.workspace); });
    if (!study::resumable(m_shell.workspace.sessions(), m_shell.workspace.library())) {
        (plan.queue.isEmpty() ? weakest : daily)->setProperty("role", "primary");
    }
    return column(
        {modeCard("today", "Today's queue",
                  plan.queue.isEmpty() ? "Nothing is left for today."
                                       : counted(plan.queue.size(), plan.exercises > 0 ? "question" : "card") +
                                             ", about " + inMinutes(plan.time) + ".",
                  daily),
         chosenCards(), modeCard("target", "Weak spots", describeWeakSpots(weak, m_shell.workspace.history()), weakest),
         quiz()},
        10);
}

QWidget* ModeMenu::starter(const QString& name, bool possible, const std::function<study::Session()>& make) {
    QPushButton* start = named(name, button("Start"));
    start->setEnabled(possible);
    return onClick(start, this, [this, make] { emit m_shell.practiceRequested(make()); });
}

QWidget* ModeMenu::interrupted() {
    const deck::Library& library = m_shell.workspace.library();
    const std::optional<study::Sessions> saved = study::resumable(m_shell.workspace.sessions(), library);
    if (!saved) {
        return nullptr;
    }
    constexpr qsizetype mostShown = 3;
    QBoxLayout* lines = column({label("Where you left off", "strong")}, 4);
    for (qsizetype index = 0; index < std::min(saved->size(), mostShown); ++index) {
        study::Sessions open = *saved;
        open.move(index, 0);
        if (const deck::Card* card = library.findCard(open.front().turns.value(0).card)) {
            QPushButton* resume = onClick(named("resume", button("Resume", index == 0 ? "primary" : "")), this,
                                          [this, open] { emit resumeRequested(open); });
            lines->addLayout(row({{paragraph(promptOf(library, *card), "detail"), 1}, resume}, 14));
        }
    }
    return noteFrame("accent", lines);
}

QWidget* ModeMenu::chosenCards() {
    QComboBox* groups = groupBox(m_shell.workspace.library());
    auto* words = named("words", new QLineEdit);
    words->setPlaceholderText("Any words");
    words->setAccessibleName("Words that a card must contain");
    const auto chosen = [this, groups, words] {
        return matching(m_shell.workspace, groups->currentData().toString(), words->text());
    };
    QWidget* start = starter("startChosen", true, [chosen] { return study::sessionOfCards(chosen()); });
    QLabel* count = named("matches", label({}, "small"));
    const auto recount = [=] {
        const qsizetype found = chosen().size();
        count->setText(counted(found, "card"));
        start->setEnabled(found > 0);
    };
    recount();
    connect(groups, &QComboBox::currentIndexChanged, count, recount);
    connect(words, &QLineEdit::textChanged, count, recount);
    return modeCard("library", "A deck, tag or search", "Most asked first. Grades count toward your schedule.",
                    row({count, start}, 12), row({{groups, 3}, {words, 2}}));
}

QWidget* ModeMenu::quiz() {
    const QList<study::QuizItem> items =
        study::pickRedFlagQuiz(m_shell.workspace.chosenCards(), quizLength, QRandomGenerator::global()->generate());
    QPushButton* start =
        onClick(named("startQuiz", button("Start")), this, [this, items] { emit quizRequested(items); });
    start->setEnabled(!items.isEmpty());
    return modeCard("flag", "Red-flag quiz",
                    items.isEmpty() ? "It needs red flags that have a sound twin, and your chosen decks have none."
                                    : "Is the statement sound, or would it cost you the question?",
                    start);
}

QWidget* ModeMenu::mockInterview() {
    auto* length = new ChoiceBar("mockLength", {"15 min", "30 min", "45 min"});
    auto* handsFree = named("handsFree", new QCheckBox("Hands-free"));
    handsFree->setToolTip("Records your answers, and goes on when you stop talking");
    handsFree->setChecked(m_shell.handsFree());
    connect(handsFree, &QCheckBox::toggled, this, [this](bool on) { m_shell.preferences.setValue("handsFree", on); });
    QBoxLayout* cards =
        column({paragraph("There is no feedback until the end. Hands-free uses the microphone.", "muted"),
                row({label("Concept questions for", "detail"), length, stretch, handsFree}, 10)},
               10);
    const QStringList names{"startMock", "startDesignMock", "startProjectMock", "startLoop"};
    const QStringList titles{"A concept round", "A design round", "A project round", "The usual loop for your role"};
    const QStringList icons{"interview", "lab", "write", "target"};
    for (int index = 0; index < names.size(); ++index) {
        const auto make = [this, length, index, seed = QRandomGenerator::global()->generate()] {
            return study::mockSession(m_shell.workspace, static_cast<study::Mock>(index),
                                      std::chrono::minutes(15 * (length->current() + 1)), seed);
        };
        QWidget* start = starter(names[index], true, make);
        start->setProperty("role", index == 0 ? "primary" : "");
        QLabel* detail = named(names[index] + "Detail", paragraph({}, "small"));
        const auto describe = [=, this] {
            const study::Session mock = make();
            start->setEnabled(!mock.turns.isEmpty());
            detail->setText(mock.turns.isEmpty() ? "There is nothing to ask yet."
                                                 : study::describeMock(mock, m_shell.workspace));
        };
        describe();
        connect(length, &ChoiceBar::chosen, detail, describe);
        cards->addWidget(modeCard(icons[index], titles[index], detail, start));
    }
    return frame({}, cards);
}

} // namespace vivalab::ui
