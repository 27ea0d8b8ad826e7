#include "app/ui/experiment/slider_scale.h"
#include "app/ui/style/appearance.h"
#include "engine/demos/registry.h"
#include "tests/support/suite.h"
#include "tests/ui/driver.h"

#include <QAbstractButton>
#include <QClipboard>
#include <QComboBox>
#include <QLineEdit>
#include <QListWidget>
#include <QScrollArea>
#include <QSlider>

using namespace vivalab;
using test::Driver;

class PagesTest : public QObject {
    Q_OBJECT

    /// What is too wide for the area that scrolls it, or is a control with no name.
    static QString faults(Driver& app) {
        QTest::qWait(50);
        QStringList found;
        for (const QWidget* widget : app.window().findChildren<QWidget*>()) {
            const auto* area = qobject_cast<const QScrollArea*>(widget);
            const bool control = widget->inherits("QPushButton") || widget->inherits("QCheckBox") ||
                                 widget->inherits("QComboBox") || widget->inherits("QSlider") ||
                                 widget->inherits("QPlainTextEdit");
            const bool unnamed =
                control && widget->accessibleName().isEmpty() && widget->property("text").toString().isEmpty();
            const bool squeezed =
                widget->objectName().startsWith("grade.") && widget->width() < widget->sizeHint().width();
            if (widget->isVisible() &&
                (unnamed || squeezed || (area && area->widget()->width() > area->viewport()->width()))) {
                found << QString("%1 %2 needs %3 px")
                             .arg(widget->metaObject()->className(), widget->objectName())
                             .arg(area ? area->widget()->width() : 0);
            }
        }
        return found.join("; ");
    }

    static void openDemo(Driver& app, const engine::Demo& demo) {
        app.click("demoSearch");
        app.press(Qt::Key_A, Qt::ControlModifier);
        QGuiApplication::clipboard()->setText(QString::fromStdString(demo.id)); // Each key typed would be a search.
        app.press(Qt::Key_V, Qt::ControlModifier);
        const auto& list = app.get<QListWidget>("demos");
        while (list.currentItem()->text().toStdString() != demo.title && list.currentRow() + 1 < list.count()) {
            app.press(Qt::Key_Down);
        }
        app.press(Qt::Key_Return);
    }

private slots:
    void theLibraryFiltersAndLinks() {
        Driver app("- {id: a, question: 'A?', basics: Yes., difficulty: hard, related: [c, gone]}\n"
                   "- {id: b, question: 'B?', basics: Yes., difficulty: easy}\n"
                   "- {id: c, question: 'C?', basics: Yes., difficulty: easy}\n");
        app.practise("b");
        app.click("reveal");
        app.click("grade.3");
        app.click("page.library");
        app.choose("kindFilter", "Unseen");
        QCOMPARE(app.text("cardCount"), "2 cards");
        app.choose("kindFilter", "Hard");
        QCOMPARE(app.text("cardCount"), "1 card");
        app.click("card.c");
        QCOMPARE(app.text("question"), "C?");
        QCOMPARE(app.text("cardCount"), "3 cards");
        app.click("card.a");
        QCOMPARE(app.text("question"), "A?");
        app.choose("kindFilter", "Due");
        QCOMPARE(app.text("cardCount"), "0 cards");
    }

    void theLabGroupsByDeckAndLeadsToCards() {
        Driver app;
        app.click("page.lab");
        app.choose("demoDeck", app.library().titleOf("normalization"));
        const auto ofTheDeck = std::ranges::count(engine::allDemos(), "normalization", &engine::Demo::topic);
        QCOMPARE(app.text("demoCount"), QString("%1 simulations").arg(ofTheDeck));
        app.enter("demoSearch", "zebra");
        QCOMPARE(app.text("demoCount"), "None match");
        app.enter("demoSearch", "bn");
        QCOMPARE(app.text("demoTitle").toStdString(), engine::findDemo("batch-norm")->title);
        app.click("card.batch-norm");
        QCOMPARE(app.text("question"), app.library().findCard("batch-norm")->question);
        app.choose("deckFilter", app.library().titleOf("normalization"));
        QCOMPARE(app.text("cardCount"), "12 cards");
    }
    void theLibrarySearchesAndStartsPractice() {
        Driver app("- {id: a, question: 'What is dropout?', basics: Random masks.}\n"
                   "- {id: b, question: 'What is momentum?', basics: A running average., tags: [optimizers]}\n");
        app.press(Qt::Key_F, Qt::ControlModifier);
        QCOMPARE(app.text("cardCount"), "2 cards");
        app.press(Qt::Key_Down);
        QCOMPARE(app.text("question"), "What is momentum?");
        app.type("MASKS");
        QCOMPARE(app.text("cardCount"), "1 card");
        QTRY_VERIFY(app.allText().contains("Random masks."));
        app.type(" zebra");
        QTRY_VERIFY(app.allText().contains("No card matches"));
        app.enter("search", "optimizers");
        app.click("practiseListed");
        QCOMPARE(app.text("question"), "What is momentum?");
        QVERIFY(app.shown("answer"));
    }

    void aSearchOpensAtItsPassage() {
        Driver app;
        app.click("page.library");
        app.enter("search", "exchangeable");
        QVERIFY(app.get<QListView>("cards").currentIndex().data(Qt::UserRole).toString().contains("exchangeable"));
        QTRY_VERIFY(app.shown("match") && !app.get("match").visibleRegion().isEmpty());
        QVERIFY(app.get("question").visibleRegion().isEmpty());
    }

    void theLibraryShowsAWholeCard() {
        Driver app;
        app.click("page.library");
        app.enter("search", test::foundingCard);
        for (const char* part :
             {"Which tensor", "Plan for it", "What to monitor", "What do you log", "is redundant", "Xiong"}) {
            QTRY_VERIFY2_WITH_TIMEOUT(app.allText().contains(part), part, Driver::patience);
        }
        app.click("claim.post-norm-flat");
        app.click("skipPrediction");
        QCOMPARE(app.verdict(), "✓ Holds");
    }

    void aBrokenCardIsReportedAndTheRestLoad() {
        Driver app("id: good\nquestion: Fine?\nbasics: Yes.\n---\nid: bad\nquestion: Explain: bias\nbasics: No.\n");
        QVERIFY(app.text("firstProblem").startsWith("mine.yaml:6:"));
        app.click("showProblems");
        app.get("problem");
        QVERIFY(app.allText().contains("mine.yaml, line 6"));
        QVERIFY(app.allText().contains("quote"));
        QCOMPARE(app.text("cardCount"), "1 card");
    }

    void theLabComparesTwoSettings() {
        Driver app;
        app.click("page.lab");
        app.enter("demoSearch", "residual-stack");
        app.enter("value.depth", "6");
        app.choose("compareWith", "Norm placement: post");
        QTRY_VERIFY_WITH_TIMEOUT(app.text("metric.final_rms").endsWith("vs  1.000"), Driver::patience);
        QCOMPARE(app.plot().traces[0].label, "Norm placement: pre");
        QCOMPARE(app.plot().traces[1].label, "Norm placement: post");
        app.choose("charts", "Logits of the output head");
        QCOMPARE(app.plot().traces[0].data.kind, engine::SeriesKind::Histogram);

        app.enter("value.runs", "5000");
        app.click("stop");
        QCOMPARE(app.text("runStatus"), "Stopped before the end");
    }

    void theLabHasEveryControlOfEveryDemo() {
        Driver app;
        app.click("page.lab");
        for (const engine::Demo& demo : engine::allDemos()) {
            openDemo(app, demo);
            for (const engine::ParamSpec& spec : demo.params) {
                QTRY_VERIFY2(app.shown("param." + QString::fromStdString(spec.name)), spec.name.c_str());
            }
            QTRY_VERIFY_WITH_TIMEOUT(!app.plot().traces.isEmpty(), Driver::patience);
            QCOMPARE(demo.id.c_str() + faults(app), demo.id.c_str());
            app.press(Qt::Key_Escape);
        }
    }

    void everySliderPositionIsAValidValue() {
        for (const engine::Demo& demo : engine::allDemos()) {
            for (const engine::ParamSpec& spec : demo.params) {
                if (!std::holds_alternative<int>(spec.defaultValue) &&
                    !std::holds_alternative<double>(spec.defaultValue)) {
                    continue;
                }
                const ui::SliderScale scale(spec);
                for (int position = 0; position <= scale.steps(); ++position) {
                    const std::string text = engine::formatValue(scale.valueAt(position));
                    QVERIFY2(text.size() <= 8, text.c_str());
                    QCOMPARE(scale.positionOf(engine::parseValue(spec, text)), position);
                }
            }
        }
    }

    void nothingIsClippedOrUnnamed_data() {
        QTest::addColumn<QSize>("size");
        QTest::addColumn<int>("zoom");
        QTest::newRow("1280x720") << QSize(1280, 720) << 100;
        QTest::newRow("1920x1080 at 200%") << QSize(960, 540) << 100;
        QTest::newRow("1366x768, with text at 200%") << QSize(1366, 768) << 200;
    }

    void nothingIsClippedOrUnnamed() {
        QFETCH(QSize, size);
        QFETCH(int, zoom);
        Driver app;
        app.window().resize(size);
        ui::Appearance::shared().setZoom(zoom);
        app.practise(test::foundingCard);
        QCOMPARE(faults(app), "");
        app.type("Mine");
        app.click("reveal");
        app.clickClaimLink("modelAnswer", "sqrt-depth");
        app.click("skipPrediction");
        app.click("moreControls");
        for (int tab = 0; tab < 6; ++tab) {
            app.click("tab." + QString::number(tab));
            QCOMPARE(faults(app), "");
        }
        app.click("grade.3");
        QCOMPARE(faults(app), "");
        for (const char* page : {"page.today", "page.library", "page.lab", "labSection.1", "page.settings",
                                 "page.practice", "done", "page.progress", "progressTab.1", "progressTab.2"}) {
            app.click(page);
            QCOMPARE(faults(app), "");
        }
        app.click("page.practice");
        for (int tab = 0; tab < 7; ++tab) {
            app.click("round." + QString::number(tab));
            QCOMPARE(faults(app), "");
        }
        for (const QString& id :
             QStringList{"design-fraud", "estimate-kv-cache", "debug-healthy-pipeline", "box-iou"}) {
            app.practise(id);
            QCOMPARE(id + faults(app), id);
        }
        QCOMPARE(app.window().size(), size);
    }

    void theThemeIsRemembered() {
        Driver app;
        const bool wasDark = ui::theme().dark;
        app.click("theme");
        QCOMPARE(ui::theme().dark, !wasDark);
        app.quit();
        ui::Appearance::shared().setDark(wasDark);
        app.relaunch();
        QCOMPARE(ui::theme().dark, !wasDark);
    }
};

VIVALAB_SUITE(PagesTest)
#include "pages_test.moc"
