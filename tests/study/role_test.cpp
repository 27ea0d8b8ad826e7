#include "app/study/plan/level.h"
#include "app/study/plan/picker.h"
#include "app/study/store/json.h"
#include "tests/study/learner.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>
#include <QTest>

using namespace std::chrono_literals;
using namespace vivalab;
using namespace vivalab::study;
using namespace vivalab::test;

class RoleTest : public QObject {
    Q_OBJECT

    /// c0 to c19 weigh 30 for vision, c20 to c39 weigh 10, and c40 to c59 nothing.
    static QList<deck::Card> weighedCards() {
        QList<deck::Card> cards = minuteCards(60);
        for (int index = 0; index < cards.size(); ++index) {
            cards[index].deck = QString::number(index / 20);
            cards[index].weights = {{"vision", std::array{30, 10, 0}.at(index / 20)}};
            cards[index].solid = cards[index].basics;
        }
        return cards;
    }

    static qsizetype fromFirstDeck(const QStringList& ids) {
        return std::ranges::count_if(ids, [](const QString& id) { return id.mid(1).toInt() < 20; });
    }

private slots:
    void theQueueFollowsTheWeights() {
        const Plan plan = makePlan(weighedCards(), {.minutesPerDay = 16, .role = "vision"}, History(), noon(0));
        QCOMPARE(plan.queue.size(), 16);
        QCOMPARE(fromFirstDeck(plan.queue), 12);
        QCOMPARE(plan.readiness.cards, 40);
        QCOMPARE(makePlan(weighedCards(), {.minutesPerDay = 3}, History(), noon(0)).queue.join(' '), "c0 c20 c40");
    }

    void ownAndPickedDecksCountUnderAnyRole() {
        QList<deck::Card> cards = weighedCards();
        QCOMPARE(syllabusOf(cards, {.decks = {"2"}, .role = "vision"}).cards.size(), 20);
        cards.last().deck = "mine";
        cards.last().weights.clear();
        QCOMPARE(syllabusOf(cards, {.role = "vision"}).cards.size(), 41);
    }

    void recallIsWeighedAsTheRoleIs() {
        History history;
        for (int index = 20; index < 60; ++index) {
            history.add("c" + QString::number(index), {noon(0), Grade::Good});
        }
        QCOMPARE(makePlan(weighedCards(), {.role = "vision"}, history, noon(0)).readiness.recall, 0.25);
        QCOMPARE(makePlan(weighedCards(), {}, history, noon(0)).readiness.recall, 2.0 / 3);
    }

    void theMockFollowsTheWeights() {
        QStringList first;
        for (quint32 seed = 0; seed < 400; ++seed) {
            for (const MockQuestion& asked : pickMockInterview(weighedCards(), {.role = "vision"}, 4min, seed)) {
                QVERIFY(asked.card.mid(1).toInt() < 40);
                first << asked.card;
            }
        }
        QVERIFY(std::abs(static_cast<double>(fromFirstDeck(first)) / static_cast<double>(first.size()) - 0.75) < 0.03);
    }

    void theCoreSetIsWhatFitsAndReadinessIsNotNarrowedToIt() {
        const Plan plan = makePlan(weighedCards(), {.interviews = {date(5)}, .minutesPerDay = 5, .role = "vision"},
                                   History(), noon(0));
        QVERIFY(plan.unreached > 0);
        QCOMPARE(plan.core.size() + plan.unreached, 40);
        QCOMPARE(plan.core.mid(0, plan.queue.size()), plan.queue);
        QCOMPARE(plan.readiness.cards, 40);
    }

    void aKnownCardProvesNothingAndReturnsIfFailed() {
        const Settings settings{
            .aside = {{"c0", {SetAside::Reason::Known, noon(0).utcMs}}, {"c1", {SetAside::Reason::NotForMe}}}};
        History history;
        const Plan plan = makePlan(minuteCards(3), settings, history, noon(0));
        QCOMPARE(plan.queue, QStringList{"c2"});
        QCOMPARE(plan.takenOnTrust, QStringList{"c0"});
        QVERIFY(plan.readiness.unseen == 2 && plan.readiness.recall == 0 && plan.rejected == 1);
        history.add("c0", {noon(1), Grade::Again});
        QCOMPARE(makePlan(minuteCards(3), settings, history, noon(2)).queue.join(' '), "c0 c2");
        history.add("c0", {noon(2), Grade::Good});
        QVERIFY(makePlan(minuteCards(3), settings, history, noon(60)).queue.contains("c0"));
    }

    void aWantedCardComesFirstAndStaysInThePlan() {
        History history;
        for (int index = 0; index < 40; ++index) {
            history.add("c" + QString::number(index), {noon(0), Grade::Good});
        }
        const Settings settings{.interviews = {date(2)}, .role = "vision", .wanted = {{"c50", date(1)}}};
        QVERIFY(!makePlan(weighedCards(), settings, history, noon(0)).queue.contains("c50"));
        const Plan eve = makePlan(weighedCards(), settings, history, noon(1));
        QVERIFY(eve.queue.first() == "c50" && eve.readiness.cards == 40);
        history.add("c50", {noon(1), Grade::Again});
        QCOMPARE(makePlan(weighedCards(), settings, history, noon(1, 5)).doneToday, 1);
        QCOMPARE(makePlan(weighedCards(), settings, history, noon(2)).queue.first(), "c50");
    }

    void aWantedCardOfAnotherRoleIsNoPartOfTheCore() {
        History history;
        const Settings settings{.interviews = {date(1)}, .role = "vision", .wanted = {{"c50", date(0)}}};
        history.add("c50", {noon(0), Grade::Good});
        const Plan eve = makePlan(weighedCards(), settings, history, noon(0, 5));
        QVERIFY(!eve.core.contains("c50"));
        QCOMPARE_GT(eve.newCards, 0);
    }

    void thePlanAimsAtTheNextInterview() {
        const Settings settings{.interviews = {date(3), date(10)}};
        QCOMPARE(makePlan(minuteCards(1), settings, History(), noon(3)).daysLeft, 0);
        QCOMPARE(makePlan(minuteCards(1), settings, History(), noon(4)).daysLeft, 6);
        QCOMPARE(makePlan(minuteCards(1), settings, History(), noon(11)).phase, Phase::Open);
    }

    void aReadyCardIsBroughtBackForItsSolidAnswer() {
        History history;
        history.add("c0", {noon(0), Grade::Easy});
        history.add("c0", {noon(30), Grade::Easy});
        Settings settings{.interviews = {date(35)}, .level = "junior"};
        QVERIFY(makePlan(weighedCards().first(1), settings, history, noon(31)).queue.isEmpty());
        settings.level = "mid";
        QCOMPARE(makePlan(weighedCards().first(1), settings, history, noon(31)).queue.size(), 1);
    }

    void depthIsProvedColdAndLostWithAFailure() {
        const QTemporaryDir folder;
        Store store(folder.path());
        const auto provedAfter = [&](const Moment& at, Grade grade, AnswerLength length, const QString& rung = {}) {
            store.append(
                {.card = "c", .entry = {at, grade}, .length = length, .typed = R"("length":"solid")", .rung = rung});
            const Depth live = store.history().find("c")->proved;
            store.load(at);
            return live == store.history().find("c")->proved ? std::optional(live) : std::nullopt;
        };
        using enum AnswerLength;
        QCOMPARE(provedAfter(noon(0), Grade::Good, Basics, "staff"), Depth::Basics);
        QCOMPARE(provedAfter(noon(0, 5), Grade::Good, Solid), Depth::Basics);
        QCOMPARE(provedAfter(noon(1), Grade::Good, Solid), Depth::Solid);
        QCOMPARE(provedAfter(noon(2), Grade::Good, Solid, "senior"), Depth::Senior);
        QCOMPARE(provedAfter(noon(3), Grade::Good, Basics), Depth::Senior);
        provedAfter(noon(4), Grade::Again, Solid);
        QCOMPARE(provedAfter(noon(5), Grade::Good, Basics), Depth::Basics);
    }

    void settingsReadBack() {
        const Settings settings{.interviews = {date(3), date(10)},
                                .role = "vision",
                                .level = "staff",
                                .aside = {{"a", {SetAside::Reason::Known, 5}}, {"b", {SetAside::Reason::NotForMe, 7}}}};
        QCOMPARE(settingsFromJson(toJson(settings)), settings);
        QCOMPARE(settingsFromJson({{"interview", ""}, {"role", "astronaut"}}), Settings());
    }
};

VIVALAB_SUITE(RoleTest)
#include "role_test.moc"
