#include "app/ui/progress/overview.h"

#include "app/common/counting.h"
#include "app/render/chart/chart_view.h"
#include "app/study/plan/statistics.h"
#include "app/ui/plan/readiness_parts.h"
#include "app/ui/widgets/chart.h"
#include "app/ui/widgets/elements.h"
#include "app/ui/widgets/figures.h"
#include "app/ui/widgets/gradual_list.h"
#include "app/ui/widgets/meter.h"

#include <QGridLayout>

namespace vivalab::ui {
namespace {

QString targetName(const study::Workspace& workspace) {
    return workspace.interviewAhead() ? "On the day, if you stop now" : "In a week, if you stop now";
}

QWidget* tableCard(const QString& title, const QString& explanation, QGridLayout* grid) {
    grid->setColumnStretch(0, 1);
    grid->setColumnStretch(1, 1);
    grid->setHorizontalSpacing(18);
    grid->setVerticalSpacing(8);
    return cardFrame(column({column({label(title, "heading"), paragraph(explanation, "small")}, 2), grid}, 12));
}

/// Right-aligned cells after a title and a bar, each named after its heading and `name`.
void addFigures(QGridLayout* grid, int line, const QString& name, const QStringList& headings,
                const QStringList& values) {
    constexpr int first = 2;
    for (int index = 0; index < headings.size(); ++index) {
        if (line == 1) {
            grid->addWidget(eyebrow(headings[index]), 0, first + index, Qt::AlignRight);
        }
        grid->addWidget(named(headings[index].toLower() + "." + name, label(values[index])), line, first + index,
                        Qt::AlignRight);
    }
}

void addReadiness(QGridLayout* grid, int line, const QString& name, const QString& title,
                  const study::Readiness& readiness) {
    grid->addWidget(paragraph(title), line, 0);
    grid->addWidget(readinessMeter(title, readiness), line, 1);
    addFigures(grid, line, name, {"Ready", "Learning", "Unseen", "Recall"},
               {QString::number(readiness.ready), QString::number(readiness.learning),
                QString::number(readiness.unseen), percent(readiness.recall)});
}

QWidget* deckCard(const study::Workspace& workspace) {
    auto* grid = new QGridLayout;
    int line = 1;
    for (const study::CardList& each : study::byDeck(workspace.syllabus().cards)) {
        addReadiness(grid, line++, each.front()->deck, workspace.library().titleOf(each.front()->deck),
                     study::readinessOf(each, workspace.history(), workspace.targetDay()));
    }
    return tableCard(
        "By deck",
        QString("Solid is ready, and pale is learning. Recall is a memory model's estimate for %1. A card that is not "
                "ready counts as zero.")
            .arg(dayName(workspace.targetDay())),
        grid);
}

QWidget* roundCard(const study::Workspace& workspace) {
    auto* grid = new QGridLayout;
    int line = 1;
    for (const study::InterviewRound& round : study::roundsOf(workspace.library(), workspace.settings())) {
        const QString name = deck::kindName(round.kind);
        if (!round.items.isEmpty() && !workspace.settings().skips(round.kind)) {
            addReadiness(grid, line++, "round." + name,
                         study::roundTitle(round.kind) +
                             (round.rejected > 0 ? QString(", without %1 not for you").arg(round.rejected) : QString()),
                         study::readinessOf(round.items, workspace.history(), workspace.targetDay()));
        }
    }
    QWidget* card = tableCard("The other rounds", "A design case counts as its stages.", grid);
    if (line == 1) {
        card->hide();
    }
    return card;
}

QWidget* depthCard(const study::Readiness& readiness, const study::Settings& settings) {
    const QStringList depths{"The basics", "A solid answer", "With the senior rung", "With the staff rung"};
    const QStringList names{"basics", "solid", "senior", "staff"};
    auto* grid = new QGridLayout;
    int line = 1;
    for (int depth = 0; depth < depths.size(); ++depth) {
        const int proved = readiness.proved.at(depth);
        if (depth <= static_cast<int>(study::Depth::Solid) || names[depth] == settings.level) {
            auto* bar = new Meter(depths[depth] + ": " + counted(proved, "card"), 10);
            bar->setShare(static_cast<double>(proved) / readiness.cards);
            grid->addWidget(paragraph(depths[depth]), line, 0);
            grid->addWidget(bar, line, 1);
            addFigures(grid, line++, names[depth], {"Proved"}, {QString("%1 of %2").arg(proved).arg(readiness.cards)});
        }
    }
    return tableCard("Depth proved",
                     "Ready cards, by the deepest answer that you have passed cold since you last failed them.", grid);
}

QWidget* coldReviewCard(const study::Workspace& workspace) {
    using study::State;
    auto* grid = new QGridLayout;
    const study::CardList cards = workspace.syllabus().cards;
    int line = 1;
    for (const auto& [state, title] : {std::pair(State::Ready, "Cards that were ready"),
                                       {State::Learning, "Cards that you were learning"},
                                       {State::Unseen, "Cards at first sight"}}) {
        const study::ColdReviews cold = study::coldReviews(cards, workspace.history(), state);
        const auto rate = [&](double passes) { return cold.count > 0 ? percent(passes / cold.count) : QString("–"); };
        grid->addWidget(paragraph(title), line, 0);
        auto* bar = new Meter(title + QString(": ") + rate(cold.passed) + " passed", 10);
        const double reviews = std::max(cold.count, 1);
        bar->setShares(cold.passed / reviews, (cold.expected - cold.passed) / reviews);
        grid->addWidget(bar, line, 1);
        addFigures(grid, line++, study::stateName(state), {"Reviews", "Passed", "Predicted"},
                   {QString::number(cold.count), rate(cold.passed),
                    state == State::Ready ? rate(cold.expected) : "Not counted"});
    }
    return tableCard("How the predictions held",
                     "A cold review is the day's first attempt at a card, and Good or Easy passes it. Solid is what "
                     "you passed, and pale is what fell short of the prediction.",
                     grid);
}

render::Plot answerTimePlot(const study::Workspace& workspace) {
    constexpr int answersShown = 40;
    engine::Series share;
    for (const study::AnswerTime& answer : study::answerTimes(workspace.history(), answersShown)) {
        share.x.push_back(static_cast<double>(share.x.size() + 1));
        share.y.push_back(100 * std::chrono::duration<double>(answer.time) / answer.limit);
    }
    return {.title = "Answer time against its limit",
            .x = {"Latest answers, oldest first"},
            .y = {.title = "% of the limit", .reach = 110},
            .traces = {{.data = share}},
            .markers = {{render::Marker::Kind::Level, "Limit", 1, {1, 100}}}};
}

render::Plot activityPlot(const study::Workspace& workspace) {
    constexpr int daysShown = 14;
    render::Plot plot{.title = "Daily activity", .x = {"Day of the month"}, .y = {.title = "Cards graded", .reach = 5}};
    engine::Series graded{.kind = engine::SeriesKind::Bars};
    for (const study::DayActivity& day :
         study::dailyActivity(workspace.history(), workspace.today().addDays(1 - daysShown), workspace.today())) {
        graded.x.push_back(static_cast<double>(graded.x.size()));
        graded.y.push_back(day.reviews);
        plot.categories << QString::number(day.day.day());
    }
    plot.traces = {{.data = graded}};
    return plot;
}

QWidget* chartCard(const QString& name, const render::Plot& plot) {
    constexpr int height = 290;
    auto* chart = named(name, chartView(height));
    chart->setPlot(plot);
    chart->setMinimumWidth(180);
    fixHeight(chart, height);
    return frame("card", column({chart}), {10, 10, 10, 6});
}

} // namespace

void Overview::build() {
    const study::Workspace& workspace = m_shell.workspace;
    auto* list = new GradualList;
    const study::Syllabus syllabus = workspace.syllabus();
    const study::Readiness readiness =
        study::readinessOf(syllabus.cards, workspace.history(), workspace.targetDay(), syllabus.weights);
    list->add([&] {
        return frame({}, readinessFigures(readiness, targetName(workspace), syllabus.rejected, workspace.settings()));
    });
    list->add([&workspace] { return roundCard(workspace); });
    if (readiness.ready > 0) {
        list->add([&workspace, readiness] { return depthCard(readiness, workspace.settings()); });
    }
    list->add([&workspace] { return deckCard(workspace); });
    list->add([&workspace] { return coldReviewCard(workspace); });
    list->add([&workspace] {
        return frame({}, row({{chartCard("answerTimes", answerTimePlot(workspace)), 1},
                              {chartCard("activity", activityPlot(workspace)), 1}},
                             12));
    });
    content()->addWidget(list);
}

} // namespace vivalab::ui
