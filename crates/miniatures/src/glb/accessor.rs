//! Reads glTF's lists of numbers: of any type, interleaved, sparse, or all zero.

use super::{ModelError, file::GltfFile};
use gltf::json::{
    Accessor, Index,
    accessor::{ComponentType, GenericComponentType, IndexComponentType},
    buffer::View,
    validation::Checked::Valid,
};

/// Rows of numbers, each as wide as the next. An `f64` holds any of glTF's types exactly.
pub(super) struct Rows {
    numbers: Vec<f64>,
    width: usize,
}

impl Rows {
    pub(super) fn len(&self) -> usize {
        self.numbers.len() / self.width
    }

    /// All the numbers, row after row.
    pub(super) fn numbers(&self) -> &[f64] {
        &self.numbers
    }

    /// A row, with `default` for whatever it lacks.
    pub(super) fn row<const WIDTH: usize>(
        &self,
        index: usize,
        mut default: [f32; WIDTH],
    ) -> [f32; WIDTH] {
        let row = self.numbers.chunks_exact(self.width).nth(index).unwrap_or_default();
        for (slot, &number) in default.iter_mut().zip(row) {
            *slot = number as f32;
        }
        default
    }
}

/// Where rows are stored, and how.
struct Storage {
    view: Index<View>,
    offset: usize,
    count: usize,
    width: usize,
    kind: ComponentType,
}

/// The rows of an accessor, whose width must be one of `widths`.
pub(super) fn read(
    file: &GltfFile,
    index: Index<Accessor>,
    widths: &[usize],
) -> Result<Rows, ModelError> {
    let malformed = || ModelError::Damaged(format!("accessor {} is malformed", index.value()));
    let accessor = file.get(index)?;
    let (Valid(shape), Valid(GenericComponentType(kind))) =
        (accessor.type_, accessor.component_type)
    else {
        return Err(malformed());
    };
    let width = shape.multiplicity();
    if !widths.contains(&width) {
        return Err(malformed());
    }
    let spend = |rows: u64| file.spend(rows.saturating_mul((width * size_of::<f64>()) as u64));
    spend(accessor.count.0)?;
    let count = accessor.count.0 as usize;
    let mut numbers = match accessor.buffer_view {
        Some(view) => {
            let offset = accessor.byte_offset.unwrap_or_default().0 as usize;
            Storage { view, offset, count, width, kind }.read(file)?.ok_or_else(malformed)?
        }
        None => vec![0.0; count * width],
    };
    if let Some(sparse) = &accessor.sparse {
        let Valid(IndexComponentType(index_kind)) = sparse.indices.component_type else {
            return Err(malformed());
        };
        spend(sparse.count.0)?;
        let count = sparse.count.0 as usize;
        let view = sparse.indices.buffer_view;
        let offset = sparse.indices.byte_offset.0 as usize;
        let rows = Storage { view, offset, count, width: 1, kind: index_kind }.read(file)?;
        let view = sparse.values.buffer_view;
        let offset = sparse.values.byte_offset.0 as usize;
        let values = Storage { view, offset, count, width, kind }.read(file)?;
        let (rows, values) = rows.zip(values).ok_or_else(malformed)?;
        for (row, value) in rows.into_iter().zip(values.chunks_exact(width)) {
            let target = numbers.chunks_exact_mut(width).nth(row as usize);
            target.ok_or_else(malformed)?.copy_from_slice(value);
        }
    }
    if accessor.normalized {
        let largest = largest(kind);
        for number in &mut numbers {
            *number = (*number / largest).max(-1.0);
        }
    }
    Ok(Rows { numbers, width })
}

impl Storage {
    /// Returns `None` if the rows run past the end of their view.
    fn read(&self, file: &GltfFile) -> Result<Option<Vec<f64>>, ModelError> {
        let row_size = self.width * self.kind.size();
        let stride = file.get(self.view)?.byte_stride.map_or(row_size, |stride| stride.0);
        let bytes = file.view(self.view)?.get(self.offset..).unwrap_or_default();
        let mut numbers = Vec::new();
        for row in bytes.chunks(stride.max(row_size)).take(self.count) {
            let components = row.chunks_exact(self.kind.size()).take(self.width);
            numbers.extend(components.map(|bytes| number(self.kind, bytes)));
        }
        Ok(if numbers.len() == self.count * self.width { Some(numbers) } else { None })
    }
}

fn number(kind: ComponentType, bytes: &[u8]) -> f64 {
    let mut padded = [0; 4];
    padded[..bytes.len()].copy_from_slice(bytes);
    let bits = u32::from_le_bytes(padded);
    match kind {
        ComponentType::I8 => f64::from(bits as i8),
        ComponentType::I16 => f64::from(bits as i16),
        ComponentType::U8 | ComponentType::U16 | ComponentType::U32 => f64::from(bits),
        ComponentType::F32 => f64::from(f32::from_bits(bits)),
    }
}

/// The stored value that means 1 in a normalised accessor.
fn largest(kind: ComponentType) -> f64 {
    match kind {
        ComponentType::I8 => i8::MAX.into(),
        ComponentType::U8 => u8::MAX.into(),
        ComponentType::I16 => i16::MAX.into(),
        ComponentType::U16 => u16::MAX.into(),
        ComponentType::U32 => u32::MAX.into(),
        ComponentType::F32 => 1.0,
    }
}
