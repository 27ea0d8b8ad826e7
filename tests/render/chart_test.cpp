#include "app/render/chart/chart_view.h"
#include "app/render/chart/curves.h"
#include "app/render/chart/marker_painter.h"
#include "app/render/chart/plot_export.h"
#include "tests/support/suite.h"

#include <QPainter>
#include <QRandomGenerator>
#include <QTemporaryDir>
#include <QTest>
#include <QXmlStreamReader>

using namespace vivalab::render;
using vivalab::engine::ScatterStyle;
using vivalab::engine::SeriesKind;

namespace {

constexpr QSize paneSize(460, 300);

Plot linePlot(std::vector<double> y, SeriesKind kind = SeriesKind::Line) {
    std::vector<double> x(y.size());
    std::iota(x.begin(), x.end(), 1);
    return {.title = "a<b & c",
            .x = {"Block"},
            .y = {"RMS"},
            .traces = {{.label = "Pre", .data = {kind, x, std::move(y)}}}};
}

ChartLayout layoutOf(const Plot& plot) {
    return {Figure(plot), paneSize, true};
}

QString labelsOf(const Scale& scale) {
    QStringList labels;
    std::ranges::transform(scale.ticks, std::back_inserter(labels), &Tick::label);
    return labels.join(' ');
}

bool isDrawnAt(const QImage& image, QPointF pixel) {
    const QColor colour = image.pixelColor(static_cast<int>(pixel.x()), static_cast<int>(pixel.y()));
    return colour.blue() - colour.red() > 80; // The first series colour is blue.
}

double hostileValue(QRandomGenerator& random) {
    static const QList<double> values{0,     -0.0,  1,      -1,     1 + 1e-15, NAN,    INFINITY, -INFINITY,
                                      1e300, 1e308, -1e300, 1e-300, 5e-324,    3e-300, 1e18,     65504};
    return random.bounded(2) == 0 ? values[random.bounded(values.size())] : random.bounded(8.0) - 2;
}

Plot hostilePlot(QRandomGenerator& random) {
    const auto value = [&] { return hostileValue(random); };
    const auto axis = [&] { return Axis{"<b>", random.bounded(2) == 0, value()}; };
    const auto kind = static_cast<SeriesKind>(random.bounded(5));
    Plot plot{.x = axis(), .y = axis(), .categories = QStringList(random.bounded(3), "A long name")};
    for (int count = random.bounded(4); count > 0; --count) {
        Trace trace{"Arm", static_cast<TraceRole>(random.bounded(4)), random.bounded(-9, 9), {kind}};
        const int size = random.bounded(10);
        for (std::vector<double>* values : {&trace.data.x, &trace.data.y, &trace.data.low, &trace.data.high}) {
            std::generate_n(std::back_inserter(*values), size + random.bounded(2), value);
        }
        trace.data.group = {random.bounded(-3, 9)};
        trace.style = kind == SeriesKind::Scatter ? static_cast<ScatterStyle>(random.bounded(6)) : ScatterStyle::Points;
        plot.equalScales = plot.logColours = random.bounded(2) == 0;
        trace.data.rows = random.bounded(-1, 4);
        trace.data.columns = random.bounded(4);
        plot.traces.append(trace);
        plot.markers.append(
            {static_cast<Marker::Kind>(random.bounded(5)), "Here", 1, {value(), value()}, {value(), value()}});
    }
    return plot;
}

} // namespace

class ChartTest : public QObject {
    Q_OBJECT
private slots:
    void init() { QTest::failOnWarning(QRegularExpression(".")); }

    void ticksAreRound() {
        QCOMPARE(labelsOf(fitScale({0, 48}, {.mostTicks = 5})), "0 10 20 30 40");
        QCOMPARE(labelsOf(fitScale({-0.3, 0.5}, {.mostTicks = 4})), "−0.2 0 0.2 0.4");
        QCOMPARE(labelsOf(fitScale({1, 48}, {.log = true})), "1 2 5 10 20");
        QCOMPARE(labelsOf(fitScale({1e-8, 1e4}, {.log = true, .mostTicks = 3})), "10⁻⁵ 1");
        QCOMPARE(labelsOf(layoutOf(linePlot({1, 2, 3})).x), "1 2 3");
    }

    void aLogAxisTicksAFewSweptValues() {
        Plot plot = linePlot({1, 2, 3});
        plot.x.log = true;
        plot.traces[0].data.x = {6, 24, 96};
        QCOMPARE(labelsOf(layoutOf(plot).x), "6 24 96");
        plot.traces[0].data.x = {6, 95, 96}; // These labels would collide.
        QCOMPARE(labelsOf(layoutOf(plot).x), "10 20 50");
    }

    void aLoneTheoryPointGetsARing() {
        Plot plot = linePlot({1, 2}, SeriesKind::Scatter);
        plot.traces.append({"Minimum", TraceRole::Theory, 0, {SeriesKind::Scatter, {5}, {-1}}});
        const Figure figure(plot);
        QCOMPARE(figure.markers.size(), 1);
        QCOMPARE(figure.markers.first().from, QPointF(5, -1));
        QVERIFY(layoutOf(plot).x.contains(5) && layoutOf(plot).y.contains(-1));
    }

    void aConstantLooksFlat() {
        for (const bool log : {false, true}) {
            Plot plot = linePlot({1 - 1e-6, 1 + 1e-6});
            plot.y.log = log;
            const ChartLayout layout = layoutOf(plot);
            QVERIFY(layout.yPixel(1 - 1e-6) - layout.yPixel(1 + 1e-6) < 0.01);
            QCOMPARE(layout.y.contains(0), !log);
        }
    }

    void axesReachAsFarAsAsked() {
        Plot plot = linePlot({1, 2});
        plot.x.reach = 48;
        QCOMPARE(layoutOf(plot).x.end, 48);
    }

    void badPointsAreReportedAndTheRestDrawn() {
        Plot plot = linePlot({1, 10, 0, 100, NAN, INFINITY});
        plot.y.log = true;
        QCOMPARE(Figure(plot).notice,
                 "The run diverged: 2 points left out. Log axis: 1 point at or below zero left out.");
        ChartView view(lightTheme());
        view.resize(paneSize);
        view.setPlot(linePlot({5, 5, 5}));
        view.grab();
        view.setPlot(plot);
        const QImage image = view.grab().toImage();
        QVERIFY(isDrawnAt(image, layoutOf(plot).toPixel({1.5, std::sqrt(10.0)})));
        QVERIFY(!isDrawnAt(image, layoutOf(linePlot({5, 5, 5})).toPixel({1.5, 5})));
    }

    void histogramsShowThroughEachOther() {
        Plot plot = linePlot({1, 3, 1}, SeriesKind::Histogram);
        plot.traces.append(linePlot({5, 5, 5}, SeriesKind::Histogram).traces.first());
        plot.traces.last().colour = 1;
        QImage image(paneSize, QImage::Format_RGB32);
        QPainter painter(&image);
        paintPlot(painter, image.rect(), plot, lightTheme());
        const auto lightnessAt = [&](QPointF value) {
            return image.pixelColor(layoutOf(plot).toPixel(value).toPoint()).lightness();
        };
        QVERIFY(lightnessAt({2, 2.5}) < lightnessAt({2, 4.5}));
    }

    void thinningKeepsPeaks() {
        std::vector<double> y(100'000, 1);
        y[54'321] = 9;
        const Plot plot = linePlot(y);
        const QList<QPointF> points = curvesOf(Figure(plot), layoutOf(plot), lightTheme()).lines.first().points;
        QVERIFY(points.size() < paneSize.width());
        QVERIFY(points.contains(layoutOf(plot).toPixel({54'322, 9})));
    }

    void labelsStayInsideAndApart() {
        const QRectF area(40, 50, 280, 120);
        for (const QPointF anchor : {area.topLeft(), area.center(), area.bottomRight()}) {
            QList<QRectF> labels;
            for (int count = 0; count < 6; ++count) {
                const QRectF box = placeLabel({90, 18}, anchor, area, labels, {});
                QVERIFY(area.contains(box));
                QVERIFY(std::ranges::none_of(labels, [&](const QRectF& other) { return other.intersects(box); }));
                labels.append(box);
            }
        }
    }

    void closeLevelsKeepTheirOrderAndSpareTheData() {
        for (const double height : {0.0, 5.0, 10.0}) {
            Plot plot = linePlot({0, 10});
            plot.markers = {{Marker::Kind::Level, "Expected above", 0, {0, height}},
                            {Marker::Kind::Level, "Expected below", 0, {0, height + 0.1}}};
            const ChartLayout layout = layoutOf(plot);
            const QRectF data = layout.area.adjusted(layout.area.width() / 2, 0, 0, 0);
            const QList<MarkerLabel> labels = placeLabels(plot.markers, layout, QList<QRectF>(20, data));
            QVERIFY(labels[1].box.bottom() < labels[0].box.top());
            for (const MarkerLabel& label : labels) {
                QVERIFY(layout.area.contains(label.box) && !label.box.intersects(data));
            }
        }
    }

    void theLegendWraps() {
        Plot plot = linePlot({1, 2});
        plot.traces = QList<Trace>(5, plot.traces.first());
        plot.traces[2].label = QString("word ").repeated(30);
        const ChartLayout layout = layoutOf(plot);
        QVERIFY(layout.legend[2].text.height() > 1.5 * layout.legend[0].text.height());
        for (const LegendEntry& entry : layout.legend) {
            QVERIFY(entry.text.right() <= paneSize.width() && entry.text.bottom() < layout.area.top());
        }
    }

    void keysAndMouseReadValues() {
        Plot plot = linePlot({2, 4, 6});
        plot.traces[0].data.low = {1, 3, 5};
        plot.traces[0].data.high = {3, 5, 7};
        plot.traces.append({"<Theory>", TraceRole::Theory, 0, {SeriesKind::Line, {1, 2}, {2.5, 4.5}}});
        ChartView view(lightTheme());
        view.resize(paneSize);
        view.setPlot(plot);
        QCOMPARE(view.hoverText(), "");
        QTest::keyClick(&view, Qt::Key_Right);
        QTest::keyClick(&view, Qt::Key_Right);
        QCOMPARE(view.hoverText(), "Block: 2\nPre: 4 (3 to 5)\n<Theory>: 4.5");

        const QPointF pixel = layoutOf(plot).toPixel({2.8, 3});
        QMouseEvent move(QEvent::MouseMove, pixel, pixel, Qt::NoButton, {}, {});
        QApplication::sendEvent(&view, &move);
        QCOMPARE(view.hoverText(), "Block: 3\nPre: 6 (5 to 7)");

        view.setScale(2);
        view.resize(2 * paneSize);
        QTest::keyClick(&view, Qt::Key_Home);
        QMouseEvent moveAtScale(QEvent::MouseMove, 2 * pixel, 2 * pixel, Qt::NoButton, {}, {});
        QApplication::sendEvent(&view, &moveAtScale);
        QCOMPARE(view.hoverText(), "Block: 3\nPre: 6 (5 to 7)");
    }

    void csvKeepsValuesAndDisarmsLabels() {
        Plot plot = linePlot({-0.1, NAN}, SeriesKind::Bars);
        plot.traces[0].label = "=SUM(A1,\"x\")";
        plot.categories = {"", "@a"};
        QCOMPARE(plotToCsv(plot), "series,Block,RMS,low,high\n"
                                  "\"'=SUM(A1,\"\"x\"\")\",'@a,-0.1,,\n"
                                  "\"'=SUM(A1,\"\"x\"\")\",2,nan,,\n");
    }

    void savesByExtension() {
        const QTemporaryDir folder;
        const Plot plot = linePlot({1, 2, 3});
        for (const char* name : {"a.PNG", "a.svg", "a.csv"}) {
            QCOMPARE(savePlot(plot, lightTheme(), folder.filePath(name)).value_or(""), "");
        }
        const ChartLayout layout(Figure(plot), {800, 450}, true);
        QVERIFY(isDrawnAt(QImage(folder.filePath("a.PNG")), 2 * layout.toPixel({1.5, 1.5})));

        QFile svg(folder.filePath("a.svg"));
        QVERIFY(svg.open(QIODevice::ReadOnly));
        const QByteArray bytes = svg.readAll();
        QVERIFY(!bytes.contains("<image") && bytes.contains("<path"));
        QXmlStreamReader xml(bytes);
        xml.readNextStartElement();
        QVERIFY(xml.readElementText(QXmlStreamReader::IncludeChildElements).contains(plot.title));
        QVERIFY(!xml.hasError());

        QVERIFY(savePlot(plot, lightTheme(), folder.filePath("a.bmp")).value_or("").contains(".png, .svg or .csv"));
        QVERIFY(savePlot(plot, lightTheme(), folder.filePath("missing/a.png")).has_value());
        QCOMPARE(QDir(folder.path()).entryList(QDir::Files).size(), 3);
    }

    void hostileValuesStayOnTheChart() {
        QRandomGenerator random(1);
        ChartView view(darkTheme());
        for (int trial = 0; trial < 1000; ++trial) {
            const Plot plot = hostilePlot(random);
            view.resize(random.bounded(1, 500), random.bounded(1, 300));
            const Figure figure(plot);
            const ChartLayout layout(figure, view.size(), true);
            QVERIFY(layout.y.ticks.size() < 20);
            for (const FigureTrace& trace : figure.traces) {
                for (const Sample& sample : trace.samples) {
                    const QPointF pixel = layout.toPixel({sample.x, sample.y});
                    QVERIFY(std::isfinite(pixel.x() + pixel.y()));
                    const bool mayLeave = figure.framed || figure.equalScales || trace.isStroked();
                    QVERIFY(mayLeave || layout.x.contains(sample.x));
                    QVERIFY(mayLeave || trace.role == TraceRole::Ghost || layout.y.contains(sample.y));
                }
            }
            view.setPlot(plot);
            QTest::keyClick(&view, Qt::Key_End);
            const auto readable = [](const FigureTrace& trace) {
                return !trace.samples.empty() && !trace.isBackdrop();
            };
            QCOMPARE(view.hoverText().isEmpty(),
                     figure.heat.cells.empty() && std::ranges::none_of(figure.traces, readable));
            view.grab();
            QVERIFY(plotToCsv(plot).startsWith("series,"));
        }
    }
    void aBackdropSetsTheAxesAndAPathMayLeaveThem() {
        const Plot plot{
            .traces = {
                {.data = {.kind = SeriesKind::Scatter, .x = {0, 4, 0, 4}, .y = {0, 0, 2, 2}, .group = {0, 1, 0, 1}},
                 .style = ScatterStyle::Regions},
                {.data = {.kind = SeriesKind::Scatter, .x = {3, 3}, .y = {1, 1e9}}, .style = ScatterStyle::Path}}};
        const ChartLayout layout = layoutOf(plot);
        QCOMPARE(layout.y.end, 2);
        QImage image(paneSize, QImage::Format_RGB32);
        QPainter painter(&image);
        paintPlot(painter, image.rect(), plot, lightTheme());
        const auto blueness = [&](QPointF value) {
            const QColor colour = image.pixelColor(layout.toPixel(value).toPoint());
            return colour.blue() - colour.red();
        };
        QVERIFY(blueness({1, 0.7}) > 10 && blueness({3, 0.7}) < -10);
        QVERIFY(isDrawnAt(image, layout.toPixel({3, 1.7})));
    }

    void equalScalesKeepAnglesTrue() {
        Plot plot = linePlot({1, 50, 3}, SeriesKind::Scatter);
        plot.equalScales = true;
        const ChartLayout layout = layoutOf(plot);
        const QPointF step = layout.toPixel({3, 11}) - layout.toPixel({2, 10});
        QVERIFY(std::abs(step.x() + step.y()) < 1e-9 && layout.y.contains(50));
    }

    void aMaskedCellIsNoDivergence() {
        Plot plot{.traces = {{.data = {.kind = SeriesKind::HeatMap, .y = {1, NAN}, .rows = 1, .columns = 2}}}};
        QCOMPARE(Figure(plot).notice, "");
        plot.traces[0].data.y[1] = INFINITY;
        QVERIFY(Figure(plot).notice.contains("diverged"));
    }
};

VIVALAB_SUITE(ChartTest)
#include "chart_test.moc"
