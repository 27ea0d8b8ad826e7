// Whether memory stays flat through a long sitting: QT_QPA_PLATFORM=offscreen soak_bench [ROUNDS]
// The marker must be in the Hugging Face cache.

#include "app/deck/exercises/design.h"
#include "app/markdown/plain_text.h"
#include "app/ui/evidence/evidence_pane.h"
#include "tests/support/files.h"
#include "tests/ui/driver.h"

#include <QApplication>
#include <QClipboard>
#include <QSlider>

#include <cstdio>

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace {

using namespace vivalab;

constexpr int roundsBetweenTours = 100;
constexpr int roundsBetweenMarks = 20;

int residentMebibytes() {
    const QString status = test::readFile("/proc/self/status");
    return status.section("VmRSS:", 1).simplified().section(' ', 0, 0).toInt() / 1024;
}

/// What is allocated, as against what the allocator keeps for later. Zero where that cannot be asked.
double heapMebibytes() {
#ifdef __GLIBC__
    const auto heap = mallinfo2();
    return static_cast<double>(heap.uordblks + heap.hblkhd) / (1 << 20);
#else
    return 0;
#endif
}

/// Opens one of the card's claims and drags its first slider. False if it has none.
bool dragSlider(const test::Driver& app, const deck::Card& card, int lap) {
    if (card.claims.isEmpty()) {
        return false;
    }
    app.window().findChild<ui::EvidencePane*>()->open(card, card.claims[lap % card.claims.size()]);
    if (app.shown("skipPrediction")) {
        app.click("skipPrediction");
    }
    const QList<QSlider*> sliders = app.window().findChildren<QSlider*>();
    const auto visible = std::ranges::find_if(sliders, &QWidget::isVisible);
    if (visible == sliders.end()) {
        return false;
    }
    QSlider* slider = *visible;
    const auto at = [slider](int tenth) { return QPoint(slider->width() * tenth / 10, slider->height() / 2); };
    QTest::mousePress(slider, Qt::LeftButton, {}, at(1));
    for (int tenth = 2; tenth <= 4; ++tenth) {
        QTest::mouseMove(slider, at(tenth));
        QTest::qWait(2);
    }
    QTest::mouseRelease(slider, Qt::LeftButton, {}, at(4));
    QTest::qWait(10);
    return true;
}

/// Types the model answer, and waits for the marker's verdicts.
void giveMarkedAnswer(const test::Driver& app, const deck::Card& card) {
    QGuiApplication::clipboard()->setText(markdown::plainText(card.basics.text));
    app.press(Qt::Key_V, Qt::ControlModifier);
    app.click("reveal");
    app.get("mark.0");
    if (!QTest::qWaitFor([&] { return app.text("suggestion") != "Marking your answer…"; }, test::Driver::patience)) {
        throw std::runtime_error("the marker did not finish");
    }
}

/// Gives any answer to each part, through to the debrief.
void doExercise(test::Driver& app, const deck::Card& card) {
    app.practise(card.id);
    for (qsizetype part = card.isWholeCase() ? deck::partsOf(card).size() : 1; part > 0; --part) {
        if (card.kind == deck::Kind::Debug) {
            app.click("suspect." + card.exercise->debug.fault);
            app.click("reveal");
            app.click("noLine");
        } else if (card.kind == deck::Kind::Code) {
            app.click("runTests");
            app.get("verdictOfAnswer");
        } else if (app.shown("choice.0")) {
            app.click("choice.0");
        }
        app.click("reveal");
        QTest::qWait(20);
        app.click("grade.1");
    }
}

/// Every other page, the editor, the theme, and a save from outside.
void tour(const test::Driver& app, int round) {
    test::writeFile(app.path("data/cards/mine/card.yaml"),
                    "id: mine\nquestion: Why?\nbasics: " + QByteArray::number(round));
    for (const char* name : {"page.today", "page.lab", "page.progress", "page.settings", "theme", "page.library",
                             "editCard", "closeEditor"}) {
        app.click(name);
        QTest::qWait(50);
    }
}

} // namespace

int main(int argc, char** argv) try {
    const QApplication application(argc, argv);
    const int rounds = QApplication::arguments().value(1, "2000").toInt();
    test::Driver app({}, listening::Setup());
    QList<deck::Card> cards = app.library().cards;
    const auto firstExercise = std::stable_partition(cards.begin(), cards.end(), std::mem_fn(&deck::Card::isConcept));
    const QList<deck::Card> exercises(firstExercise, cards.end());
    cards.resize(cards.size() - exercises.size());
    int drags = 0;
    std::printf("%6s %6s %8s %13s %9s\n", "Rounds", "Drags", "Widgets", "Resident MiB", "Heap MiB");
    for (int round = 1; round <= rounds; ++round) {
        if (round % roundsBetweenMarks == roundsBetweenMarks / 2) {
            constexpr int stride = 17; // Visits every kind from the start.
            doExercise(app, exercises[round / roundsBetweenMarks * stride % exercises.size()]);
        }
        const deck::Card& card = cards[round % cards.size()];
        app.practise(card.id);
        app.pass(std::chrono::minutes(1));
        round % roundsBetweenMarks == 0 ? giveMarkedAnswer(app, card) : app.click("reveal");
        drags += dragSlider(app, card, round / static_cast<int>(cards.size())) ? 1 : 0;
        app.click("grade." + QString::number(1 + round % 4));
        QTest::qWait(1);
        if (round % roundsBetweenTours == 0) {
            tour(app, round);
            std::printf("%6d %6d %8lld %13d %9.1f\n", round, drags, QApplication::allWidgets().size(),
                        residentMebibytes(), heapMebibytes());
            std::fflush(stdout);
        }
    }
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}
