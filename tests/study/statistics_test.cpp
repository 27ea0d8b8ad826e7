#include "app/study/plan/picker.h"
#include "app/study/plan/quiz.h"
#include "app/study/plan/statistics.h"
#include "tests/study/samples.h"
#include "tests/support/suite.h"

#include <QTest>

using namespace std::chrono_literals;
using namespace vivalab;
using namespace vivalab::study;
using namespace vivalab::test;

namespace {

History sampleHistory() {
    History history;
    history.add("a0", {noon(0), Grade::Good, 10s, 20s, 60s});
    history.add("a1", {noon(0, 1), Grade::Again});
    history.add("a1", {noon(2), Grade::Again, 30s, 20s, 90s});
    history.add("removed", {noon(2, 1), Grade::Easy, 5s, 20s, 10s});
    return history;
}

QList<deck::Card> threeDecks() {
    QList<deck::Card> cards;
    for (int i = 0; i < 60; ++i) {
        cards.append(detailedCard());
        cards.last().deck = QString::number(i / 20);
        cards.last().id = cards.last().deck + "-" + QString::number(i);
    }
    return cards;
}

} // namespace

class StatisticsTest : public QObject {
    Q_OBJECT

private slots:
    void countsActivityAndAnswerTimes() {
        const QList<DayActivity> days = dailyActivity(sampleHistory(), date(1), date(2));
        QCOMPARE(days.size(), 2);
        QCOMPARE(days[0].reviews, 0);
        QCOMPARE(days[1].reviews, 2);
        const QList<AnswerTime> times = answerTimes(sampleHistory(), 2);
        QVERIFY(times.size() == 2 && times[0].time == 30s && times[0].at.utcMs < times[1].at.utcMs);
    }

    void talliesSurviveARewordingOnlyWithAnId() {
        QList<Review> reviews{detailedReview(0), detailedReview(1), detailedReview(2)};
        reviews[0].points[1].made = false;
        reviews[0].redFlagsSaid.clear();
        deck::Card card = detailedCard();
        QCOMPARE(pointsMostMissed({card}, reviews, 9).at(1).times, 1);
        card.basics.points[0].text = "Reworded";
        card.basics.points[1].text = "Says what is behind it";
        const QList<Tally> missed = pointsMostMissed({card}, reviews, 9);
        QVERIFY(missed.size() == 1 && missed[0].text == "Reworded" && missed[0].times == 3);
        const QList<Tally> said = redFlagsMostSaid({card}, reviews, 9);
        QVERIFY(said.size() == 1 && said[0].times == 2 && said[0].outOf == 3 && said[0].claim == "growth");
    }

    void talliesSurviveAMendedTypoAndANewId() {
        deck::Card card = detailedCard();
        card.basics.points = {{"", "Nmaes the cuase"}, {"", "Names the cure"}};
        card.redFlags = {{"", "Rambels on"}};
        const Attempt attempt{.points = {{"Names the cure", true}}, .redFlags = {{"Rambels on", true}}};
        const QList<Review> reviews{makeReview(card, attempt, Grade::Again, noon(0))};
        card.redFlags[0].text = "Rambles on";
        for (const char* id : {"", "cause"}) {
            card.basics.points = {{"", "A new first point"}, {"", "Names the cure"}, {id, "Names the cause"}};
            const QList<Tally> missed = pointsMostMissed({card}, reviews, 9);
            QVERIFY(missed.size() == 1 && missed[0].text == "Names the cause" && missed[0].outOf == 1);
            QCOMPARE(redFlagsMostSaid({card}, reviews, 9).at(0).text, "Rambles on");
        }
        card.basics.points.removeLast();
        QVERIFY2(pointsMostMissed({card}, reviews, 9).isEmpty(), "a deleted point's misses go to no neighbour");
    }

    void tracesACardsMemory() {
        const QList<PastReview> timeline = cardTimeline({plainReview("a", 0), plainReview("a", 2)}, History());
        QVERIFY(timeline.at(0).stateBefore == State::Unseen && timeline.at(1).stateBefore == State::Ready);
        QVERIFY(std::abs(timeline.at(1).readinessBefore - 0.9095) < 1e-4);
    }

    void aMockInterviewFillsItsTimeWithMixedTopics() {
        QSet<QStringList> orders;
        QSet<qsizetype> followUpCounts;
        for (quint32 seed = 0; seed < 20; ++seed) {
            const QList<MockQuestion> questions = pickMockInterview(threeDecks(), {}, 15min, seed);
            Duration total{};
            QStringList ids;
            for (const MockQuestion& question : questions) {
                total += question.time;
                ids.append(question.card);
                followUpCounts.insert(question.followUps.size());
            }
            QVERIFY(total > 12min && total <= 15min);
            QCOMPARE((QSet<QChar>{ids[0].at(0), ids[1].at(0), ids[2].at(0)}).size(), 3);
            QCOMPARE(ids.removeDuplicates(), 0);
            QCOMPARE(pickMockInterview(threeDecks(), {}, 15min, seed).last().card, ids.last());
            orders.insert(ids);
        }
        QCOMPARE(orders.size(), 20);
        QCOMPARE(followUpCounts, QSet<qsizetype>{3});
        QVERIFY(pickMockInterview({}, {}, 15min, 1).isEmpty());
    }

    void aQuizMixesStatementsThatLookAlike() {
        const QList<QuizItem> quiz = pickRedFlagQuiz(threeDecks(), 60, 1);
        QCOMPARE(quiz.size(), 60);
        const auto sound = std::ranges::count(quiz, true, &QuizItem::sound);
        QVERIFY(sound > 15 && sound < 45);
        for (const QuizItem& item : quiz) {
            QCOMPARE(item.statement(), item.sound ? "It grows." : "It stays flat.");
            QCOMPARE(item.flag.claim, "growth");
        }
        QCOMPARE(pickRedFlagQuiz({detailedCard()}, 10, 1).size(), 1);
    }
};

VIVALAB_SUITE(StatisticsTest)
#include "statistics_test.moc"
