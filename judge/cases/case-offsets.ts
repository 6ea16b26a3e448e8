const STRIDE = 64;
const MORE = 128;

/** A growing list of rising offsets. It keeps the gaps, seven bits a byte, so a tiny case costs one byte. */
export class CaseOffsets {
  private readonly gaps: Uint8Array;
  private used = 0;
  private length = 0;
  private last = 0;
  /** For every STRIDE-th entry, its offset and the place of the next gap. */
  private readonly marks: Float64Array;

  constructor(capacity: number, largestOffset: number) {
    // A gap's further bytes each stand for at least MORE bytes of the file.
    this.gaps = new Uint8Array(capacity + Math.ceil(largestOffset / MORE));
    this.marks = new Float64Array(2 * Math.ceil(capacity / STRIDE));
  }

  push(offset: number): void {
    if (this.length % STRIDE === 0) {
      const mark = (2 * this.length) / STRIDE;
      this.marks[mark] = offset;
      this.marks[mark + 1] = this.used;
    } else {
      let gap = offset - this.last;
      for (; gap >= MORE; gap = Math.floor(gap / MORE)) this.gaps[this.used++] = MORE + (gap % MORE);
      this.gaps[this.used++] = gap;
    }
    this.last = offset;
    this.length++;
  }

  at(index: number): number {
    const mark = 2 * Math.floor(index / STRIDE);
    let offset = this.marks[mark] ?? 0;
    let place = this.marks[mark + 1] ?? 0;
    for (let left = index % STRIDE, scale = 1; left > 0; ) {
      const byte = this.gaps[place++] ?? 0;
      offset += (byte % MORE) * scale;
      scale = byte >= MORE ? scale * MORE : 1;
      if (byte < MORE) left--;
    }
    return offset;
  }
}
