#include "engine/core/dispatch.h"
#include "engine/core/random.h"
#include "tests/engine/simulation.h"
#include "tests/support/suite.h"

#include <numbers>

using namespace vivalab::engine::kernels;
using vivalab::engine::Random;
using Floats = std::vector<float>;

Q_DECLARE_METATYPE(const Kernels*)

namespace {

double at(const Operand& operand, std::size_t row, std::size_t column) {
    return operand.transposed ? operand.data[column * operand.stride + row]
                              : operand.data[row * operand.stride + column];
}

/// NaN if either has one.
double largestDifference(const Floats& a, const Floats& b) {
    double largest = 0;
    for (std::size_t i = 0; i < a.size() && !std::isnan(largest); ++i) {
        largest = std::max<double>(std::abs(a[i] - b[i]), largest);
    }
    return largest;
}

} // namespace

/// Every level that this processor runs. The other suites check the formulas, on the level that is chosen.
class KernelsTest : public QObject {
    Q_OBJECT

    Random m_random{1, 0};

    Floats noise(std::size_t count) {
        Floats values(count);
        std::ranges::generate(values, [&] { return static_cast<float>(m_random.uniform(-4, 4)); });
        return values;
    }

    /// Often a multiple of a tile, and otherwise anything.
    std::size_t randomSize(int largest) {
        const int size = m_random.integer(1, largest);
        return m_random.uniform() < 0.4 ? (size + 15) / 16 * 16 : size;
    }

private slots:
    void initTestCase_data() {
        QTest::addColumn<const Kernels*>("level");
        for (const Kernels* level : supportedLevels()) {
            QTest::newRow(level->level) << level;
        }
    }

    void isChosenByName() {
        QFETCH_GLOBAL(const Kernels*, level);
        const std::vector levels = supportedLevels();
        QCOMPARE(&chooseLevel(levels, level->level), level);
        QCOMPARE(&chooseLevel(levels, ""), levels.back());
        QVERIFY(vivalab::test::refusal([&] { chooseLevel(levels, "fastest"); }).contains(level->level));
    }

    void productsOfAnyShapeAndLayout() {
        QFETCH_GLOBAL(const Kernels*, level);
        for (int trial = 0; trial < 200; ++trial) {
            const ProductShape shape{randomSize(20), randomSize(trial % 10 == 0 ? 600 : 40), randomSize(80)};
            const auto operand = [&](Floats& storage, std::size_t rows, std::size_t columns) {
                const bool transposed = m_random.uniform() < 0.5;
                const std::size_t length = transposed ? rows : columns;
                const std::size_t stride = length + m_random.integer(0, 40);
                storage = noise(((transposed ? columns : rows) - 1) * stride + length);
                return Operand{storage.data(), stride, transposed};
            };
            Floats left;
            Floats right;
            const Operand a = operand(left, shape.rows, shape.inner);
            const Operand b = operand(right, shape.inner, shape.columns);
            const std::size_t stride = shape.columns + trial % 3;
            const bool accumulate = trial % 2 == 1;
            // The gaps between the rows, and a row after the last, must come through untouched.
            Floats out = noise((shape.rows + 1) * stride);
            Floats expected = out;
            for (std::size_t cell = 0; cell < shape.rows * shape.columns; ++cell) {
                const std::size_t row = cell / shape.columns;
                const std::size_t column = cell % shape.columns;
                double total = accumulate ? out[row * stride + column] : 0;
                for (std::size_t term = 0; term < shape.inner; ++term) {
                    total += at(a, row, term) * at(b, term, column);
                }
                expected[row * stride + column] = static_cast<float>(total);
            }
            level->multiply(shape, a, b, {out.data(), stride, accumulate});
            VERIFY_NEAR(largestDifference(out, expected), 0, 1e-3);
        }
    }

    /// The same bits through Box-Muller with the standard library's functions, in double precision.
    void normalsAreBoxMullerToSixDigits() {
        QFETCH_GLOBAL(const Kernels*, level);
        constexpr std::size_t pairs = 64;
        NormalState state{m_random.bits(), m_random.bits(), m_random.bits()};
        auto [x, y, z] = state;
        Floats values(1000 * pairs);
        level->fillNormal(state, 1, values.data(), values.size());
        for (std::size_t first = 0; first < values.size(); first += 2 * pairs) {
            std::array<std::uint64_t, pairs> words{};
            for (std::uint64_t& word : words) {
                word = x;
                std::tie(x, y, z) = std::tuple(15241094284759029579U * z, std::rotl(y - x, 12), std::rotl(z - y, 44));
            }
            const auto bits = std::bit_cast<std::array<std::int32_t, 2 * pairs>>(words);
            for (std::size_t i = 0; i < pairs; ++i) {
                const double u = static_cast<float>(bits[i] | 1) * 0x1p-31;
                const double radius = std::copysign(std::sqrt(-2 * std::log(std::abs(u))), u);
                const double angle = bits[pairs + i] * std::numbers::pi * 0x1p-32;
                VERIFY_NEAR(values[first + i], radius * std::sin(angle), 2e-6 * std::abs(radius));
                VERIFY_NEAR(values[first + pairs + i], radius * std::cos(angle), 2e-6 * std::abs(radius));
            }
        }
    }

    void theOtherKernelsAgreeWithThePortableOnes() {
        QFETCH_GLOBAL(const Kernels*, level);
        if (level == supportedLevels().front()) {
            return;
        }
        for (int trial = 0; trial < 20; ++trial) {
            const Rows rows{randomSize(5), randomSize(70) + 2};
            const Floats x = noise(rows.count * rows.width);
            const Floats y = noise(x.size());
            VERIFY_NEAR(
                largestDifference(everyResult(*level, rows, x, y), everyResult(*supportedLevels().front(), rows, x, y)),
                0, 2e-5);
        }
    }

    void notANumberIsNeverLost() {
        QFETCH_GLOBAL(const Kernels*, level);
        for (const std::size_t position : {0, 17, 36}) {
            Floats x = noise(37);
            x[position] = std::numeric_limits<float>::quiet_NaN();
            Floats y(x.size());
            for (const ActivationKernels& activation : {level->relu, level->gelu, level->tanh, level->sigmoid}) {
                activation.forward(x.data(), y.data(), x.size());
                QVERIFY(std::isnan(y[position]));
            }
            QVERIFY(std::isnan(level->peakMagnitude(x.data(), x.size())));
            level->softmax({1, x.size()}, x.size(), 1, x.data(), nullptr);
            QVERIFY(std::isnan(x[1]));
        }
    }

private:
    static Floats everyResult(const Kernels& level, Rows rows, const Floats& x, const Floats& y) {
        const std::size_t count = x.size();
        Floats all{static_cast<float>(level.sum(x.data(), count)),
                   static_cast<float>(level.dot(x.data(), y.data(), count)),
                   static_cast<float>(level.squaredDistance(x.data(), y.data(), count)),
                   level.peakMagnitude(x.data(), count), static_cast<float>(level.countBeyond(2, x.data(), count))};
        Floats out = x;
        Floats gradient = y;
        Floats perRow(rows.count);
        const auto keep = [&] {
            for (const Floats& part : {std::exchange(out, x), std::exchange(gradient, y), perRow}) {
                all.insert(all.end(), part.begin(), part.end());
            }
        };
        for (const ActivationKernels& activation : {level.relu, level.gelu, level.tanh, level.sigmoid}) {
            activation.forward(x.data(), out.data(), count);
            activation.backward(x.data(), out.data(), gradient.data(), count);
            keep();
        }
        for (const bool centre : {false, true}) {
            level.normalize(rows, centre, 1e-5F, x.data(), out.data(), perRow.data());
            level.normalizeBackward(rows, centre, out.data(), perRow.data(), gradient.data());
            keep();
        }
        level.softmax(rows, rows.width / 2, 0.5, out.data(), perRow.data());
        level.softmaxBackward(rows, 0.5, out.data(), gradient.data());
        keep();
        level.scale(0.3F, x.data(), out.data(), count);
        level.combine(0.3F, x.data(), -2, y.data(), gradient.data(), count);
        keep();
        Floats squares(count, 1);
        level.adam({0.9F, 0.99F, 0.1F, 2, 1e-8F}, x.data(), gradient.data(), squares.data(), out.data(), count);
        keep();
        return all;
    }
};

VIVALAB_SUITE(KernelsTest)
#include "kernels_test.moc"
