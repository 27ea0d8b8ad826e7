#include "app/evidence/debugging.h"

#include <QRandomGenerator>

namespace vivalab::evidence {
namespace {

deck::Name valueOf(const deck::Draw& draw, QRandomGenerator& random) {
    if (!draw.ranged) {
        return draw.values[random.bounded(draw.values.size())];
    }
    const deck::Name& least = draw.values.first();
    const deck::Name& most = draw.values.last();
    const bool whole = least.text.toDouble() == least.text.toInt() && most.text.toDouble() == most.text.toInt();
    const double value = std::lerp(least.text.toDouble(), most.text.toDouble(), random.generateDouble());
    return {QString::number(whole ? std::round(value) : value, 'g', 12), least.where};
}

deck::Settings drawn(const QList<deck::Draw>& draws, QRandomGenerator& random) {
    deck::Settings settings;
    for (const deck::Draw& draw : draws) {
        settings << deck::Setting{draw.param, valueOf(draw, random)};
    }
    return settings;
}

} // namespace

std::optional<ResolvedClaim> resolveLog(const deck::Debug& debug, const deck::Log& log, quint32 seed, bool revealed,
                                        deck::Diagnostics& diagnostics) {
    QRandomGenerator random(seed);
    deck::Claim claim{.where = debug.demo.where,
                      .demo = debug.demo,
                      .params = drawn(debug.params, random),
                      .sweep = log.sweep,
                      .runs = 1,
                      .chart = log.chart};
    claim.compare << deck::Arm{"This run", drawn(debug.hidden, random)};
    claim.compare << deck::Arm{debug.lines.isEmpty()  ? "For comparison"
                               : log.params.isEmpty() ? "Mended"
                                                      : "Mended, same try",
                               drawn(debug.mended, random)};
    for (const deck::Setting& tried : drawn(log.params, random)) {
        claim.compare[0].params << tried;
        claim.compare[1].params << tried;
    }
    if (log.sweep) {
        claim.expect << deck::Expectation{log.metric};
        const auto swept = [&](const deck::Setting& setting) { return setting.param.text == log.sweep->param.text; };
        for (deck::Settings* settings : {&claim.params, &claim.compare[0].params, &claim.compare[1].params}) {
            settings->removeIf(swept);
        }
    }
    std::optional<ResolvedClaim> resolved = resolveClaim(claim, diagnostics);
    if (!resolved) {
        return {};
    }
    Experiment& experiment = resolved->experiment;
    experiment.seed = seed;
    experiment.arms.removeFirst();
    if (!revealed) {
        experiment.params = experiment.paramsOf(0);
        experiment.arms = {{.labelledFor = experiment.params}};
    }
    return resolved;
}

void checkDebugging(const deck::Debug& debug, deck::Diagnostics& diagnostics) {
    deck::Diagnostics found;
    deck::Claim values{.where = debug.demo.where, .demo = debug.demo, .runs = 1};
    QList<deck::Draw> draws = debug.params + debug.hidden + debug.mended;
    for (const deck::Log& log : debug.logs) {
        resolveLog(debug, log, 1, true, found);
        draws << log.params;
    }
    // Only the last value of a parameter is run, but each is checked.
    for (const deck::Draw& draw : std::as_const(draws)) {
        for (const deck::Name& value : draw.values) {
            values.params << deck::Setting{draw.param, value};
        }
    }
    std::ranges::transform(debug.signs, std::back_inserter(values.expect), &deck::Sign::expect);
    resolveClaim(values, found);
    QSet<QString> told;
    for (const deck::Diagnostic& diagnostic : std::as_const(found)) {
        if (!told.contains(diagnostic.message)) {
            told << diagnostic.message;
            diagnostics << diagnostic;
        }
    }
}

} // namespace vivalab::evidence
