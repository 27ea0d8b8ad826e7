#include "app/ui/practice/exercise_menu.h"

#include "app/common/text.h"
#include "app/deck/exercises/design.h"
#include "app/markdown/plain_text.h"
#include "app/study/practice/sessions.h"
#include "app/ui/plan/readiness_parts.h"
#include "app/ui/practice/mode_card.h"
#include "app/ui/widgets/elements.h"
#include "app/ui/widgets/gradual_list.h"
#include "app/ui/widgets/layout.h"

#include <QComboBox>
#include <QRandomGenerator>

namespace vivalab::ui {
namespace {

struct Offer {
    QString icon;
    QString title;
    QString detail;
    int count = 1;
};

Offer offerOf(deck::Kind kind) {
    static const QList<Offer> offers{
        {"lab", "The next design case", "Ask what you need, design it in stages, and see your trade-offs run."},
        {"bolt", "Five estimates", "Fresh numbers each time. Type a number or the sum itself.", 5},
        {"debug", "A run with a hidden fault", "Choose what to look at, name the fault, and point at its line."},
        {"keyboard", "The next coding exercise", "In Python with NumPy, here or in your own editor."},
        {"write", "Your own projects", "Turn one into a private card: two minutes, and then the usual probes."}};
    return offers[static_cast<int>(kind) - 1];
}

QString standingOf(const QList<deck::Card>& parts, const study::History& history) {
    const study::Readiness readiness = study::readinessOf(study::listOf(parts), history, {});
    return readiness.unseen == readiness.cards ? QString()
           : parts.size() > 1                  ? QString("%1 of %2 ready").arg(readiness.ready).arg(readiness.cards)
                                               : capitalized(study::stateName(history.stateOf(parts.first().id)));
}

QWidget* exerciseRow(Shell& shell, const deck::Card& card, bool suits) {
    const QList<deck::Card> parts = card.kind == deck::Kind::Design ? deck::partsOf(card) : QList{card};
    const QString standing = standingOf(parts, shell.workspace.history());
    QComboBox* stage = nullptr;
    if (parts.size() > 1) {
        stage = named("stage." + card.id, comboBox("Part of the case"));
        fixWidth(stage, 150);
        stage->addItem("Whole case");
        for (const deck::Card& part : parts) {
            stage->addItem(markdown::plainText(part.title));
        }
    }
    const QString title = markdown::plainText(card.heading().left(200));
    QPushButton* start = named("start." + card.id, button("Start", "link"));
    start->setAccessibleName("Start " + title);
    onClick(start, start, [&shell, card, parts, stage] {
        emit shell.practiceRequested(
            study::sessionOfCards({stage ? parts.value(stage->currentIndex() - 1, card) : card}));
    });
    return frame({},
                 row({{paragraph(title, suits ? QString() : "muted"), 1},
                      {standing.isEmpty() ? nullptr : label(standing, "chip"), 0, Qt::AlignVCenter},
                      label(QString("%1 min").arg(deck::minutesOf(card)), "small"),
                      stage,
                      start},
                     10),
                 {16, 1, 8, 1});
}

} // namespace

QWidget* exerciseMenu(Shell& shell, deck::Kind kind, const std::function<void()>& addProject) {
    const study::Workspace& workspace = shell.workspace;
    const study::InterviewRound round = study::roundOf(kind, workspace.library(), workspace.settings());
    const Offer offer = offerOf(kind);
    QPushButton* start = named("startNext", button(kind == deck::Kind::Project ? "Add a project" : "Start", "primary"));
    start->setEnabled(kind == deck::Kind::Project || !round.exercises.isEmpty());
    onClick(
        start, start, kind == deck::Kind::Project ? addProject : [&shell, kind, count = offer.count] {
            emit shell.practiceRequested(
                study::nextExercises(shell.workspace, kind, count, QRandomGenerator::global()->generate()));
        });
    auto* list = new GradualList(2);
    list->add(
        [&] { return frame({}, column({modeCard(offer.icon, offer.title, offer.detail, start)}), {0, 0, 0, 8}); });
    if (kind == deck::Kind::Debug) { // A list would name their faults.
        const study::Readiness readiness = study::readinessOf(round.items, workspace.history(), workspace.targetDay());
        list->add([readiness] {
            return frame({}, column({readinessMeter("Debugging", readiness), label(stateCounts(readiness), "small")}));
        });
        return list;
    }
    // Those for the role come first.
    study::CardList all = study::listOf(workspace.library().cards);
    all.removeIf([kind](const deck::Card* card) { return card->kind != kind; });
    const auto others = std::stable_partition(all.begin(), all.end(),
                                              [&](const deck::Card* card) { return round.exercises.contains(card); });
    for (const deck::Card* card : std::as_const(all)) {
        if (others != all.end() && card == *others) {
            list->add([] { return frame({}, column({eyebrow("Outside your plan")}), {16, 14, 0, 4}); });
        }
        list->add([&shell, shown = *card, suits = round.exercises.contains(card)] {
            return exerciseRow(shell, shown, suits);
        });
    }
    return list;
}

} // namespace vivalab::ui
