#include "app/deck/claim_reader.h"

#include "app/deck/suggest.h"

#include <QDir>

#include <algorithm>

namespace vivalab::deck {
namespace {

using yaml::Fields;
using yaml::Node;
using yaml::Shape;

constexpr int mostRuns = 10'000; // The engine's own limit.

class ClaimReader {
public:
    ClaimReader(const Fields& fields, Report& report) : m_fields(fields), m_report(report) {}

    Claim read(const Location& where) {
        m_claim.where = where;
        m_claim.id = m_fields.text("id");
        m_claim.text = m_fields.text("text");
        const bool hasKind = readKind();
        m_claim.label = m_fields.text("label");
        m_claim.params = readSettings(m_fields.node("params"));
        m_claim.runs = m_fields.integer("runs", 1, mostRuns);
        m_claim.chart = readName(m_fields, "chart");
        m_claim.sliders = readNames(m_fields, "sliders");
        readArms();
        readSweep();
        m_claim.expect = readEach(m_fields.items("expect"), [this](const Node& item) { return readExpectation(item); });
        readControl();
        readPrediction();
        if (hasKind) {
            checkEvidence();
        }
        return std::move(m_claim);
    }

private:
    static Name readName(const Fields& fields, const char* key) { return {fields.text(key), fields.where(key)}; }

    QList<Name> readNames(const Fields& fields, const char* key) {
        return readEach(fields.items(key), [&](const Node& item) {
            const QString what = item.isScalar() ? QString() : "an item of " + quote(key);
            return Name{yaml::toText(item, what, m_report), item.where};
        });
    }

    bool readKind() {
        m_claim.demo = readName(m_fields, "demo");
        m_claim.recorded = m_fields.text("recorded");
        m_claim.source = m_fields.webAddress("source");
        if (m_fields.has("recorded")) {
            m_claim.kind = ClaimKind::Recorded;
            const QString path = QDir::cleanPath(QString(m_claim.recorded).replace('\\', '/'));
            if (QDir::isAbsolutePath(path) || path.section('/', 0, 0) == u"..") {
                m_report.error(m_fields.where("recorded"), "'recorded' must name a file inside the card's folder");
            }
        } else if (m_fields.has("source")) {
            m_claim.kind = ClaimKind::Cited;
        }
        const int kinds = int(m_fields.has("demo")) + int(m_fields.has("recorded")) + int(m_fields.has("source"));
        if (kinds != 1) {
            m_report.error(m_claim.where, "a claim needs exactly one of 'demo', 'recorded' and 'source'");
        }
        return kinds == 1;
    }

    Settings readSettings(const Node& node) {
        if (!node.isMap() && !node.isEmpty()) {
            m_report.error(node.where, "'params' must be a map, such as {depth: 48}");
        }
        Settings settings;
        if (node.isMap()) {
            settings.reserve(node.entries.size());
        }
        for (const yaml::Entry& entry : node.entries) {
            if (entry.value.isMap() || QStringView(entry.value.text).trimmed().isEmpty()) {
                m_report.error(entry.where,
                               "the parameter " + quote(entry.key) + " needs one value, as in {depth: 48}");
            }
            settings.append(Setting{{entry.key, entry.where}, {entry.value.text.trimmed(), entry.value.where}});
        }
        return settings;
    }

    void readArms() {
        static const Shape shape{"an arm", {"label", "params"}, {"label"}};
        if (!m_claim.label.isEmpty()) {
            m_labels.append(m_claim.label);
        }
        for (const Node& item : m_fields.items("compare")) {
            const Fields arm(item, shape, m_report);
            const QString label = arm.text("label");
            if (m_labels.contains(label)) {
                m_report.error(arm.where("label"), "repeated label " + quote(label));
            } else if (!label.isEmpty()) {
                m_labels.append(label);
            }
            m_claim.compare.append({label, readSettings(arm.node("params"))});
        }
    }

    void readSweep() {
        static const Shape shape{"a sweep", {"param", "values", "of"}, {"param", "values"}};
        if (!m_fields.has("sweep")) {
            return;
        }
        const Fields sweep(m_fields.node("sweep"), shape, m_report);
        m_claim.sweep = {readName(sweep, "param"), readNames(sweep, "values")};
        if (sweep.has("values") && m_claim.sweep->values.isEmpty()) {
            m_report.error(sweep.where("values"), "a sweep needs at least one value");
        }
        m_sweepsSlope = readsSlope(sweep);
    }

    bool readsSlope(const Fields& fields) {
        if (fields.choice("of", {"slope"}).isEmpty()) {
            return false;
        }
        const QList<Name> values = m_claim.sweep ? m_claim.sweep->values : QList<Name>();
        const auto number = [](const Name& value) { return yaml::parseNumber(value.text).value_or(0); };
        if (values.size() < 2) {
            m_report.error(fields.where("of"), "'of: slope' needs a sweep of two or more values");
        } else if (const auto [least, most] = std::ranges::minmax_element(values, {}, number);
                   number(*least) <= 0 || number(*least) == number(*most)) {
            m_report.error(least->where, "a log-log slope needs sweep values that are positive numbers, not all equal");
        }
        return true;
    }

    QString readLabel(const Fields& fields, const char* key) {
        QString label = fields.text(key);
        if (!label.isEmpty() && !m_labels.contains(label)) {
            m_report.error(fields.where(key),
                           "no arm has the label " + quote(label) +
                               (m_labels.isEmpty() ? "; add it under 'compare'" : suggestion(label, m_labels)));
        }
        return label;
    }

    void readBounds(const Fields& fields, const Node& node, Expectation& expectation) {
        expectation.above = fields.number("above");
        expectation.below = fields.number("below");
        const bool oneSided = fields.has("above") || fields.has("below");
        if (fields.has("between") == oneSided) {
            m_report.error(node.where, "an expectation needs either 'between', or 'above' and/or 'below'");
        } else if (const QList<Node> ends = fields.items("between"); ends.size() == 2) {
            expectation.above = yaml::toNumber(ends[0], "an end of 'between'", m_report);
            expectation.below = yaml::toNumber(ends[1], "an end of 'between'", m_report);
        } else if (!oneSided) {
            m_report.error(fields.where("between"), "'between' needs two numbers, such as [0.4, 0.6]");
        }
        if (expectation.above && expectation.below && *expectation.above > *expectation.below) {
            m_report.error(fields.where("between"),
                           "the lower bound is above the upper one, so no value can meet them");
        }
    }

    Expectation readExpectation(const Node& node) {
        static const Shape shape{
            "an expectation", {"metric", "between", "above", "below", "arm", "over", "of"}, {"metric"}};
        const Fields fields(node, shape, m_report);
        if (!node.isMap()) {
            return {};
        }
        Expectation expectation{.metric = readName(fields, "metric"),
                                .arm = readLabel(fields, "arm"),
                                .over = readLabel(fields, "over"),
                                .slope = readsSlope(fields) || m_sweepsSlope};
        readBounds(fields, node, expectation);
        const QString tested = expectation.arm.isEmpty() ? m_claim.label : expectation.arm;
        if (!expectation.over.isEmpty() && expectation.over == tested) {
            m_report.error(fields.where("over"), "'over' names the arm being tested, so the ratio is always 1");
        }
        if (tested == m_claim.label) {
            expectation.arm.clear();
        }
        return expectation;
    }

    void readControl() {
        static const Shape shape{"a control", {"text", "params"}, {"params"}};
        if (!m_fields.has("control")) {
            return;
        }
        const Fields control(m_fields.node("control"), shape, m_report);
        m_claim.control = {control.text("text"), readSettings(control.node("params"))};
        if (control.node("params").isMap() && m_claim.control->params.isEmpty()) {
            m_report.error(control.where("params"), "a control must change at least one parameter");
        }
    }

    void readPrediction() {
        static const Shape shape{"a prediction", {"question", "choices", "answer"}, {"question", "choices", "answer"}};
        if (!m_fields.has("predict")) {
            return;
        }
        const Fields fields(m_fields.node("predict"), shape, m_report);
        const Prediction prediction{fields.text("question"), fields.texts("choices"), fields.text("answer")};
        if (fields.has("choices") && prediction.choices.size() < 2) {
            m_report.error(fields.where("choices"), "a prediction needs two or more choices");
        } else if (fields.has("choices") && fields.has("answer") && !prediction.choices.contains(prediction.answer)) {
            m_report.error(fields.where("answer"), "the answer " + quote(prediction.answer) +
                                                       " is not one of the choices" +
                                                       suggestion(prediction.answer, prediction.choices));
        }
        m_claim.predict = prediction;
    }

    void checkEvidence() {
        if (m_claim.kind == ClaimKind::Simulated && m_claim.expect.isEmpty()) {
            m_report.error(m_claim.where, "a simulated claim needs 'expect', such as {metric: NAME, above: 1}");
        }
        if (m_claim.kind == ClaimKind::Simulated && !m_claim.control) {
            m_report.warn(m_claim.where,
                          "the claim " + quote(m_claim.id) + " has no 'control', so nothing shows that it can fail");
        }
        for (const char* key : {"params", "compare", "sweep", "runs", "sliders", "expect", "control"}) {
            if (m_claim.kind == ClaimKind::Cited && m_fields.has(key)) {
                m_report.warn(m_fields.where(key), quote(key) + " has no effect in a cited claim");
            }
        }
    }

    const Fields& m_fields;
    Report& m_report;
    Claim m_claim;
    QStringList m_labels;
    bool m_sweepsSlope = false;
};

} // namespace

const Shape& claimShape() {
    static const Shape shape{"a claim",
                             {"id", "text", "demo", "recorded", "source", "label", "params", "compare", "sweep", "runs",
                              "chart", "sliders", "expect", "control", "predict"},
                             {"id"}};
    return shape;
}

Claim readClaim(const Fields& fields, const Location& where, Report& report) {
    return ClaimReader(fields, report).read(where);
}

} // namespace vivalab::deck
