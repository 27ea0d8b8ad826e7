#include "app/study/plan/pace.h"
#include "tests/study/learner.h"
#include "tests/support/suite.h"

#include <QTest>

using namespace std::chrono_literals;
using namespace vivalab;
using namespace vivalab::study;
using namespace vivalab::test;

namespace {

QString queue(const Plan& plan) {
    return plan.queue.join(' ');
}

/// Cards c0, c1, … each graded once on `day`.
History graded(const QList<Grade>& grades, int day) {
    History history;
    for (int i = 0; i < grades.size(); ++i) {
        history.add("c" + QString::number(i), {noon(day, i), grades[i]});
    }
    return history;
}

/// Over enough learners that the mean is within about 0.003.
template <typename Someone>
double meanRecall(int cards) {
    constexpr int learners = 100;
    double recall = 0;
    for (int seed = 1; seed <= learners; ++seed) {
        Someone learner(seed, cards);
        learner.studyUntilTheInterview();
        qsizetype reviews = 0;
        for (const CardHistory& card : learner.history.cards()) {
            reviews += card.entries.size();
        }
        recall += reviews <= 14 * 20 ? learner.recallOnTheDay() / learners : 0;
    }
    return recall;
}

} // namespace

class PlannerTest : public QObject {
    Q_OBJECT

private slots:
    void startsWithTheMostAskedOfEachDeck() {
        QList<deck::Card> cards = minuteCards(3, "a") + minuteCards(1, "b") + minuteCards(3, "c");
        cards.swapItemsAt(0, 2);
        const Plan plan = makePlan(cards, {.minutesPerDay = 5}, History(), noon(0));
        QCOMPARE(queue(plan), "a0 b0 c0 a1 c1");
        QCOMPARE(plan.newCards, 5);
        QCOMPARE(plan.time, 5min);
        QCOMPARE(queue(makePlan(cards, {.decks = {"c", "gone"}}, History(), noon(0))), "c0 c1 c2");
        QCOMPARE(makePlan(cards, {.decks = {"gone"}}, History(), noon(0)).readiness.cards, 7);
        QCOMPARE(makePlan({}, {.interviews = {date(9)}}, History(), noon(0)).readiness.recall, 0.0);
    }

    void withoutADateAheadCardsComeWhenDue() {
        const History history = graded({Grade::Good, Grade::Easy, Grade::Again}, 0);
        const QList<deck::Card> cards = minuteCards(4);
        QCOMPARE(queue(makePlan(cards, {}, history, noon(1))), "c2 c3");
        QCOMPARE(queue(makePlan(cards, {}, history, noon(2))), "c2 c0 c3");
        QCOMPARE(queue(makePlan(cards, {.retention = 0.97}, history, noon(2))), "c2 c0 c1 c3");
        const Plan past = makePlan(cards, {.interviews = {date(1)}, .minutesPerDay = 1}, history, noon(2));
        QCOMPARE(past.phase, Phase::Open);
        QCOMPARE(queue(past), "c2");
        QCOMPARE(past.overdue, 1);
        QVERIFY(!past.daysLeft);
    }

    void cardsFailedTodayComeBackLast() {
        const History history = graded({Grade::Again, Grade::Good}, 0);
        const Plan open = makePlan(minuteCards(9), {.minutesPerDay = 5}, history, noon(0, 5));
        QCOMPARE(queue(open), "c2 c3 c0");
        QCOMPARE(open.doneToday, 2);
        QCOMPARE(open.timeToday, 2min);
        const Settings dated{.interviews = {date(3)}, .minutesPerDay = 5};
        QCOMPARE(queue(makePlan(minuteCards(3), dated, history, noon(0, 5))), "c2 c0");
        const Plan pressed = makePlan(minuteCards(9), dated, history, noon(0, 5));
        QCOMPARE(queue(pressed), "c2 c3 c4");
        QCOMPARE(pressed.extras, QStringList{"c0"});
    }

    void theLastEveningHasOnlyTheWeakest() {
        const History history = graded({Grade::Easy, Grade::Again, Grade::Hard}, 0);
        for (const int day : {4, 5}) {
            const Plan plan = makePlan(minuteCards(50), {.interviews = {date(5)}}, history, noon(day));
            QCOMPARE(plan.phase, Phase::LastEvening);
            QCOMPARE(queue(plan), "c1 c2 c0");
            QCOMPARE(plan.unreached + plan.overdue, 0);
        }
        QCOMPARE(makePlan(minuteCards(50), {.interviews = {date(1)}}, History(), noon(0)).newCards, 20);
    }

    void failedCardsComeBackOnTheNextDay() {
        const History history = graded(QList<Grade>(8, Grade::Again), 6);
        const Plan plan = makePlan(minuteCards(122), {.interviews = {date(14)}, .minutesPerDay = 8}, history, noon(7));
        QCOMPARE(queue(plan), "c0 c1 c2 c3 c4 c5 c6 c7");
        QCOMPARE(queue(makePlan(minuteCards(1), {}, graded({Grade::Hard}, 0), noon(1))), "c0");
    }

    void aCardThatIsNeverPassedDoesNotBlockTheRest() {
        History history;
        for (int day = 0; day < 3; ++day) {
            history.add("c0", {noon(day), Grade::Again});
        }
        QCOMPARE(queue(makePlan(minuteCards(50), {.interviews = {date(9)}, .minutesPerDay = 1}, history, noon(3))),
                 "c1");
    }

    void saysTrulyWhatWillNotFit() {
        constexpr int learners = 20;
        double unreached = 0;
        Plan plan;
        for (int seed = 1; seed <= learners; ++seed) {
            Learner learner(seed);
            learner.settings = {.interviews = {date(8)}, .minutesPerDay = 10};
            plan = makePlan(learner.cards, learner.settings, learner.history, noon(0));
            learner.studyUntilTheInterview();
            unreached += static_cast<double>(learner.cards.size() - learner.history.cards().size()) / learners;
        }
        QVERIFY2(std::abs(plan.unreached - unreached) < 0.1 * unreached,
                 qPrintable(QString("%1, %2").arg(plan.unreached).arg(unreached)));
        QCOMPARE(plan.minutesToReachAll, 18);
        Learner learner;
        learner.settings = {.interviews = {date(8)}, .minutesPerDay = 18};
        learner.studyUntilTheInterview();
        QCOMPARE(learner.history.cards().size(), 120);
    }

    void missedDaysAreReplanned() {
        Learner learner;
        learner.studyDay(0);
        const Plan onTime = makePlan(learner.cards, learner.settings, learner.history, noon(1));
        const Plan late = makePlan(learner.cards, learner.settings, learner.history, noon(9));
        QVERIFY(onTime.reviews > 0 && onTime.unreached == 0);
        QCOMPARE(late.time, 20min);
        QVERIFY(late.newCards > 0 && late.unreached >= 20);
    }

    void aCardReviewedOnAWrongFutureDateIsNotLost() {
        for (const auto& [day, expected] : {std::pair(400, "c0"), {1, ""}}) {
            History history = graded({Grade::Easy}, day);
            history.setNow(noon(0));
            QCOMPARE(queue(makePlan(minuteCards(1), {}, history, noon(0))), expected);
        }
    }

    void aFewQuickGradesPromiseLittle() {
        const QList<deck::Card> cards = minuteCards(7);
        History history;
        for (int i = 0; i < 5; ++i) {
            history.add(cards[i].id, {.at = noon(0, i), .spent = 5s});
        }
        QCOMPARE_GT(Pace(listOf(cards), history, AnswerLength::Basics).estimate(cards[6]), 50s);
    }

    void timeEstimatesFollowTheCandidate() {
        const QList<deck::Card> cards = minuteCards(7);
        History history;
        for (int i = 0; i < 5; ++i) {
            history.add(cards[i].id, {.at = noon(0, i), .spent = 3min});
        }
        const Pace pace(syllabusOf(cards, {}).cards, history, AnswerLength::Basics);
        QCOMPARE(pace.estimate(cards[0]), 3min);
        QCOMPARE(pace.estimate(cards[6]), 2min);
        QCOMPARE(pace.estimate(detailedCard()), 2 * (20s + 90s + 30s));
        QCOMPARE(effort({.spent = 9h}), 15min);
        QCOMPARE(makePlan(cards, {.minutesPerDay = 1}, history, noon(5)).queue.size(), 1);
    }

    void simulatedLearnersAreReadyOnTheDay() {
        QCOMPARE_GE(meanRecall<Learner>(120), 0.85);
        QCOMPARE_GE(meanRecall<SlowLearner>(120), 0.88);
        QCOMPARE_GE(meanRecall<SlowLearner>(220), 0.64);
    }
};

VIVALAB_SUITE(PlannerTest)
#include "planner_test.moc"
